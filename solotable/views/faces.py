"""Faces for screens and for exports."""

from io import BytesIO

from attrs import frozen

from solotable.rules.faces.bitmap import Bitmap, Face
from solotable.save.campaign import Campaign
from solotable.save.cast import CAST
from solotable.save.faces import FACES

_PAPER_AND_INK = bytes.fromhex("f7f3e8 1c1c22")


@frozen
class Portrait:
    name: str
    png: bytes


def face_of(campaign: Campaign, key: str) -> Face | None:
    return campaign.find(FACES, key)


def portraits(campaign: Campaign) -> list[Portrait]:
    """Everyone who has a face, oldest in the cast first."""
    return [
        Portrait(campaign.at(CAST, key).name, png_of(campaign.at(FACES, key).plates[-1]))
        for key in campaign.keys(FACES)
    ]


def png_of(bitmap: Bitmap) -> bytes:
    from PIL import Image  # Only an export or a page pays for the import.

    size, png = (bitmap.width, bitmap.height), BytesIO()
    image = Image.frombytes("P", size, b"".join(bitmap.packed_rows()), "raw", "P;1")
    image.putpalette(_PAPER_AND_INK)
    image.save(png, "PNG")
    return png.getvalue()
