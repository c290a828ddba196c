"""The lasting switch with which a hero will begin the next fight from hiding."""

from nicegui import ui

from krallen.rules.actions.avoid_notice import IS_AVOIDING, AvoidNotice, AvoidNoticeAction
from krallen.web.play.controller import Controller


class AvoidingNotice:
    """It belongs to the hero that the controller plays, and shows only while exploring."""

    def __init__(self, controller: Controller) -> None:
        self._controller, say = controller, controller.page.say
        self._switch = ui.switch(say(IS_AVOIDING), on_change=self._switched)
        self._switch.props["title"] = say(AvoidNoticeAction.explains)

    def refresh(self) -> None:
        planner = self._controller.planner if self._controller.who else None
        offered = planner is not None and any(isinstance(one.command, AvoidNotice) for one in planner.choices)
        self._switch.visible = planner is not None and planner.me.hero and offered
        self._switch.value = planner is not None and planner.me.avoiding_notice

    def _switched(self) -> None:
        controller = self._controller
        if controller.who and controller.session.valid and self._switch.value != controller.planner.me.avoiding_notice:
            controller.send(AvoidNotice(who=controller.who, on=bool(self._switch.value)))
            self.refresh()
