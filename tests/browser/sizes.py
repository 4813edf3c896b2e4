"""How long a page is, and how small its text."""

PHONE = {"width": 390, "height": 780}
LAPTOP = {"width": 1280, "height": 800}

SMALL_TEXT = """() => [...document.querySelectorAll("body *:not(svg *)")]
  .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
  .filter(each => parseFloat(getComputedStyle(each).fontSize) < 12)
  .map(each => each.outerHTML.slice(0, 80))"""
# The tab bar and the log's strip cover the foot of a phone.
IS_ON_FIRST_SCREEN = """element => {
  const tops = [...document.querySelectorAll(".tabs, #log")]
    .map(each => each.getBoundingClientRect().top).filter(top => top > innerHeight / 2);
  const {height, bottom} = element.getBoundingClientRect();
  return height > 0 && bottom + scrollY <= Math.min(innerHeight, ...tops);
}"""


def screens(page):
    return page.evaluate("document.documentElement.scrollHeight / innerHeight")


def small_text(page):
    """Whatever is under 12 px, folded or not."""
    return page.evaluate(SMALL_TEXT)


def is_on_first_screen(locator):
    return locator.evaluate(IS_ON_FIRST_SCREEN)
