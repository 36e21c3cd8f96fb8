// The common layout of a menu page: a panel down the left, which leaves the game in view.
#pragma once

#include "screens/shell/shell.h"
#include "ui/widgets.h"

#define PAGE_WIDTH (60 * UI_GRID)

// Returns the area under the title.
ScreenRect page_begin(Ui *ui, const char *title, double width);

// A second panel, at the top right of the first. `page` is what `page_begin` returned, and `height`
// that of the area inside it, which is returned.
ScreenRect page_side_panel(Ui *ui, ScreenRect page, double width, double height);

// A small heading over the rows that follow.
void page_section(Ui *ui, ScreenRect *area, const char *heading);

// The control that suits one of the player's settings.
void page_setting(Shell *shell, Ui *ui, ScreenRect row, Setting setting);

// Adds the Back button at the left of a row, and closes the screen on that or Esc. Call it after
// the page's own widgets, and before any dialog.
void page_end(Screen *screen, Ui *ui, ScreenRect row);
