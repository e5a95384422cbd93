"""Keeps the app in sync with its club, and tells the player what arrived or was refused."""

from components.words import joined, listed, tr
from game.club.client.membership import Membership, load_membership
from game.club.client.syncing import Syncer
from game.dailies import today
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Navigator

_MOST_NAMED = 3


class Following:
    def __init__(self, app: Navigator, membership: Membership) -> None:
        self._app = app
        self.syncer = Syncer(membership, app.host.rouse)
        self.is_hosted = membership.is_hosted
        self._changes = 0
        self._told_of_sign_out = membership.is_signed_out
        self._take_name()
        self.syncer.start()

    @classmethod
    def of_stored_club(cls, app: Navigator) -> "Following | None":
        membership = load_membership()
        return cls(app, membership) if membership and not membership.is_signed_out else None

    @property
    def address(self) -> str:
        membership = self.syncer.membership
        return "" if membership.is_signed_out else membership.address

    def nudge(self) -> None:
        self._app.writer.submit(self.syncer.nudge)  # after any result has been filed

    def stop(self) -> None:
        self.syncer.stop()

    def tick(self) -> None:
        """Show any news, but only on a screen that lists results, so that no game is disturbed."""
        app, syncer = self._app, self.syncer
        self._take_name()
        if not app.top.shows_results:
            return
        if self._changes != syncer.changes:
            self._changes = syncer.changes
            app.top.set_on_top(True)
            self._tell_of_arrivals()
        if syncer.refusals:
            reasons = [syncer.refusals.popleft() for _ in range(len(syncer.refusals))]
            words = joined(list(dict.fromkeys(reasons))[-3:])
            app.push(NoticeScreen(app, tr("The club refused a run"), words))
        elif syncer.membership.is_signed_out and not self._told_of_sign_out:
            self._told_of_sign_out = True
            words = tr(
                "This computer is no longer in {club}. To come back, ask its organiser for a new "
                "link, and paste it here. Your results wait until then.",
                club=syncer.membership.club,
            )
            app.push(NoticeScreen(app, tr("Signed out of the club"), words))

    def _take_name(self) -> None:
        """Set the player's name to their club name, so that no friend's runs pass as theirs."""
        if self.address and self._app.settings.name != self.syncer.membership.name:
            self._app.change_settings(name=self.syncer.membership.name, name_was_asked=True)

    def _tell_of_arrivals(self) -> None:
        arrivals = self.syncer.arrivals
        runs = [arrivals.popleft() for _ in range(len(arrivals))]
        names = list(dict.fromkeys(run.name for run in runs if run.day == str(today())))
        if len(names) > _MOST_NAMED:
            self._app.notify(tr("New results have come from the club."))
        elif names:
            self._app.notify(tr("New from the club: {names}.", names=listed(names)))
