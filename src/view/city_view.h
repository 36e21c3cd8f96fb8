// Turns the state of the city level into a frame.
#pragma once

#include "city/city.h"
#include "draw/frame.h"

typedef struct CityView CityView;

// Borrows the city.
CityView *city_view_new(City *city);
void city_view_free(CityView *view);

// Call after each `city_step`.
void city_view_step(CityView *view);

// `blend` runs from 0 to 1 between the last two ticks.
void city_view_draw(CityView *view, Viewpoint viewpoint, double hour, double blend, Frame *frame);
