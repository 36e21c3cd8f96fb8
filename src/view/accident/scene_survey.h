// The scenery of an accident: its streets, and what stands beside them.
#pragma once

#include "accident/streets/street_layout.h"

#include "view/scenery/scenery.h"

// The solids and signs whose centres share a square, by their numbers.
typedef struct {
    CacheKey key;
    Aabb bounds;
    int *solids, *signs;
} Lot;

typedef struct {
    StreetLayout layout;
    Solid *solids; // each of these is a list
    SceneSign *signs;
    Lot *lots;
    Aabb action;
    double tallest; // metres
} SceneSurvey;

// Copies what it needs.
SceneSurvey scene_survey_new(const Scene *scene, const StreetLayout *layout);
void scene_survey_free(SceneSurvey *survey);

// Call once a frame, with its viewpoint set.
void scene_survey(const SceneSurvey *survey, Scenery *scenery, const Frame *frame);
