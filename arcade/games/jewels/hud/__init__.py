"""What lies over the table: plaques, buttons, banners, cheers and the end card."""
