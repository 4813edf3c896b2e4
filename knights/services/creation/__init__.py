"""How a knight or a lady is made or entered, and comes into play."""
