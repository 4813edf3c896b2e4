"""Generated houses. One seed always gives one house."""
