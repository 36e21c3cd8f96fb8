// The studio's report, which is one of its toolbars so that it hides nothing: an impact's time,
// place and speeds, or the closest gap.
#pragma once

#include "screens/studio/state/playhead.h"

#define IMPACT_REPORT_WIDTH (56 * UI_GRID)

// Shows the last impact that the playhead has reached, or else the first. A click goes to its time.
// When presenting, none is given away before it happens.
void impact_report_widgets(const SceneDocument *document, Playhead *playhead, Ui *ui,
                           ScreenRect row, bool presenting);
