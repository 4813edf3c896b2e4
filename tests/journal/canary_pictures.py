"""A picture's bytes and its id are both canaries."""

from campaigns.models import PictureFile


def hidden_picture(stage, what, picture):
    """Returns the visit that fetches it."""
    files = PictureFile.objects.filter(picture=picture)
    content = f"canary {picture.hex}"
    files.update(content=content.encode())
    stage.canaries |= {what: content, f"the id of {what}": str(picture)}
    return "picture", [picture, files.first().size], {}
