// The toolbars above the picture: files, views, lessons, the ghost, and the way back to a drive.
#pragma once

#include "screens/studio/studio.h"

// In points. They wrap, so their height depends on the width.
double toolbars_height(const Studio *studio, const Painter *painter, double width);

void toolbars_widgets(Studio *studio, Ui *ui, ScreenRect area);
