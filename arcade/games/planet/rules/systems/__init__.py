"""The systems that change the state. Their rows and values lie in the folders beside this one, below `state`."""
