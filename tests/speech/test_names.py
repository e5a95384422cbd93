import pytest

from tests.ui.walk import WAYS_IN, use_for_a_week, walk_to


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)], ids=["wide", "narrow"])
@pytest.mark.parametrize("name", WAYS_IN)
def test_every_control_has_a_name_and_every_screen_speaks(name, size, tmp_path_factory):
    use_for_a_week(tmp_path_factory.getbasetemp())
    window = walk_to(name, size)
    window.app.start_speaking()
    window.frame()
    outline = window.app.narrator.outline
    assert {zone.id for zone in window.app.zones} <= {c.zone.id for c in outline.controls}
    unnamed = [
        control.zone.id
        for control in outline.controls
        if not (control.zone.name.strip() or any(map(str.isalpha, control.name)))
    ]
    assert unnamed == []
    assert outline.title and outline.title in window.host.said[0]
    window.app.close()
