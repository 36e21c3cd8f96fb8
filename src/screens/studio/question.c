#include "screens/studio/question.h"

#include "accident/lessons.h"
#include "ui/paint/text.h"

#define LEAD 1.6 // seconds before the impact
#define CARD_WIDTH (66 * UI_GRID)
#define CARD_HEIGHT (11 * UI_GRID)

// Negative if the crash comes too soon, or never.
static double question_time(const SceneDocument *document)
{
    return document->playback.collisions ? document->playback.collisions->time - LEAD : -1;
}

void question_pause_if_due(Playhead *playhead, const SceneDocument *document, double before)
{
    double time = question_time(document);
    if (before < time && time <= playhead->time)
        playhead_pause_at(playhead, time);
}

bool question_is_due(const Playhead *playhead, const SceneDocument *document)
{
    return !playhead->playing && playhead->time == question_time(document);
}

void question_paint(const Painter *painter, ScreenRect area, const SceneDocument *document)
{
    ScreenRect card =
        area_around(area_centre(cut_bottom(&area, CARD_HEIGHT + UI_GRID)), CARD_WIDTH, CARD_HEIGHT);
    paint_panel(painter, card, UI_RADIUS, UI_ACCENT);
    card = area_inset(card, 2 * UI_GRID, UI_GRID);
    paint_label(painter, cut_top(&card, 5 * UI_GRID), ALIGN_CENTRE, TEXT_HEADING, UI_DARK_INK,
                "What happens next?");
    paint_label(painter, card, ALIGN_CENTRE, TEXT_STRONG, UI_DARK_INK,
                document->lesson == NO_LESSON ? "Press Play to see"
                                              : LESSONS[document->lesson].question);
}
