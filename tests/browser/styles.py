"""Finds a page that uses a rule, but does not link the shared stylesheet that holds it."""

from tests.server import ROOT

SHEETS = {
    file.stem: file.read_text()
    for file in (ROOT / "static" / "css").glob("*.css")
    if file.stem != "print"
}
UNLINKED = """sheets => {
  const linked = [...document.styleSheets].map(each => each.href?.match(/([\\w-]+)[^/]*$/)[1]);
  const selectors = rule => rule.selectorText ?? [...rule.cssRules ?? []].flatMap(selectors);
  return Object.keys(sheets).filter(name => !linked.includes(name)).flatMap(name => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(sheets[name]);
    const used = selectors(sheet).filter(each => document.querySelector(each));
    return used.map(each => `${name}.css: ${each}`);
  });
}"""


def unlinked_rules(page):
    return page.evaluate(UNLINKED, SHEETS)
