// Pictograms of road users, for buttons.
#pragma once

#include "ui/paint/painter.h"
#include "vehicle/vehicles.h"

// About 24 points across. The kind is a lorry, a rider or someone on foot.
void road_user_icon_paint(const Painter *painter, vec2s centre, VehicleKind kind, Colour colour);
