"""The campaign as told to someone: the GM, the players, or another program."""
