// The report panel: each impact's time, place, speeds and delta-V, or else the closest gap.
#pragma once

#include "screens/studio/state/playhead.h"
#include "screens/studio/state/scene_document.h"

// At the top right of an area. A click on an entry moves the playhead to it. When presenting, an
// impact is listed only once it has happened.
void impact_report_widgets(const SceneDocument *document, Playhead *playhead, Ui *ui,
                           ScreenRect area, bool presenting);
