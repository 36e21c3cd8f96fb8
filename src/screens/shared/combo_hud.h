// Shows a combo as it builds, and for a moment what became of it.
#pragma once

#include "screens/shell/shell.h"
#include "vehicle/combo.h"

// `(ComboHud){0}` shows nothing.
typedef struct {
    int outcome;         // points that were banked, or if negative lost
    bool is_best;        // for the level to set, just after they were
    double seconds_left; // for which that shows
    double pulse;        // 1 as a feat joins the combo, falling to 0
} ComboHud;

// Call once a tick, after the combo's last change. It plays the sounds too.
void combo_hud_step(ComboHud *hud, Shell *shell, const Combo *combo);

// At the right edge. `footnote` may be empty.
void combo_hud_paint(const ComboHud *hud, const Painter *painter, const Combo *combo,
                     const char *footnote);
