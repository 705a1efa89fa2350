"""The Journey: each chapter has a file of designs, and `deals.py` has the pieces that the level tool chose for them."""
