// What is drawn over a saloon to make it a police car.
#pragma once

#include "view/draw_context.h"

// `body` is the saloon's model matrix, and `paint` its own.
void police_draw(const DrawContext *context, mat4s body, Paint paint, bool has_siren_on);
