from django import template

from battles.siege import stock

register = template.Library()
register.filter("cost_in_words", stock.in_words)
