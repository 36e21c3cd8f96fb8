#include "any_survey.h"
#include "race/track_geojson.h"

#define NAME "input.geojson"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = decode(data, size);
    g_auto(Survey) survey = {0};
    if (!text || !survey_from_geojson(&survey, NAME, text, NULL) || !is_passed_over(&survey))
        try_track(NAME, data, size);
    return 0;
}
