"""The switch for avoiding notice, on the phone's sheet."""

from krallen.web.play.avoiding_notice import AvoidingNotice
from krallen.web.players.extensions import PhoneCard

CARD = PhoneCard(lambda phone: AvoidingNotice(phone.controller), rank=5)
