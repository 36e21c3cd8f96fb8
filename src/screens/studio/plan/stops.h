// Emergency stops: the hazard's eye, and the thinking and braking distances with their labels.
#pragma once

#include "draw/frame.h"
#include "screens/studio/plan/picture.h"
#include "ui/canvas/canvas.h"

// `marks` is from `plan_stop_marks`.
void plan_paint_stop_bands(const Canvas *canvas, const StopMark *marks);

// Each of these keeps its labels clear of, and appends them to, the list `occupied`.
void plan_paint_stop_labels(const Canvas *canvas, const PlanDrawParams *picture,
                            const StopMark *marks, ScreenRect **occupied);
void stops_paint_3d_labels(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                           const StopMark *marks, const Frame *frame, ScreenRect **occupied);
