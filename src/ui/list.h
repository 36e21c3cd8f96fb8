// A list that scrolls by whole rows.
#pragma once

#include "ui/ui.h"

typedef struct {
    int first, end; // the rows that show
    Area area;      // to cut each from, UI_ROW high
} Rows;

// The caller adds one widget for each row that shows, before any other, and keeps `scroll`.
Rows ui_list(Ui *ui, Area area, int count, int *scroll);
