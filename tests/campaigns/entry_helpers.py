"""Filling in the forms that enter an existing sheet."""

from campaigns.models import Request


def posted(fields, prefix=""):
    """As the page sends them. A list is of rows, each with its own fields."""
    sent = {}
    for name, value in fields.items():
        if isinstance(value, list):
            sent[f"{prefix}{name}-TOTAL_FORMS"] = len(value)
            sent[f"{prefix}{name}-INITIAL_FORMS"] = 0
            for at, row in enumerate(value):
                sent |= posted(row, f"{prefix}{name}-{at}-")
        else:
            sent[prefix + name] = value
    return sent


def named(*names):
    return [{"name": name} for name in names]


def enter(person, kind, **fields):
    """A Narrator who is shown broken rules enters the sheet anyway."""
    response = person.post("enter-existing-send", kind, **posted(fields))
    if response.status_code >= 400:
        assert "digest" in response.context, response.content.decode()
        person.does("enter-existing-send", kind, waive=response.context["digest"], **posted(fields))
    return Request.objects.filter(kind="approval").last().subject


def every_form(form):
    yield form
    for rows in form.lists.values():
        for row in rows:
            yield from every_form(row)


def messages(person, kind, **fields):
    """What the page says, by the name of the field that it stands at."""
    response = person.post("enter-existing-send", kind, **posted(fields))
    assert response.status_code == 422
    wrong = [each for form in every_form(response.context["form"]) for each in form if each.errors]
    for each in wrong:
        assert f'<p class="flag" id="{each.auto_id}_error">' in response.content.decode()
    return {each.html_name: each.errors[0] for each in wrong}


def waiting():
    return Request.objects.get(answer="waiting")


def answer(table, verdict, reply=""):
    asked = waiting()
    table.nora.does("answer", asked, answer=verdict, version=asked.subject.version, reply=reply)


def sent_again(table, person):
    """The entry, once it was sent back and its page sent untouched."""
    subject = waiting().subject
    answer(table, "refuse", "Look again.")
    assert "Look again." in person.reads("entry", subject)
    forms = list(every_form(person.get("entry", subject).context["form"]))
    forms += [rows.management_form for form in forms for rows in form.lists.values()]
    boxes = {each.html_name: each.value() for form in forms for each in form}
    person.does("entry-correct", subject, **{k: v for k, v in boxes.items() if v is not None})
    return waiting().subject.entry
