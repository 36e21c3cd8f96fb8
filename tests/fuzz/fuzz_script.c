#include <math.h>

#include "app/runtime/script.h"
#include "core/list.h"
#include "target.h"

#define NAME "input.txt"

static void check_event(Event event)
{
    if (event.kind == EVENT_KEY_DOWN || event.kind == EVENT_KEY_UP)
        g_assert_cmpint(key_from_name(key_name(event.key)), ==, event.key);
    else if (event.kind == EVENT_POINTER)
        g_assert_true(isfinite(event.pointer.x + event.pointer.y));
    else if (event.kind == EVENT_SCROLL)
        g_assert_true(isfinite(event.scroll));
    else if (event.kind == EVENT_TEXT)
        g_assert_true(g_unichar_validate(event.character));
    else if (event.kind == EVENT_RESIZE)
        g_assert_true(event.size.width > 0 && event.size.height > 0);
    else if (event.kind == EVENT_PAD_AXIS)
        g_assert_true(event.pad.axis < AXIS_COUNT && fabs(event.pad.value) <= 1);
    else if (event.kind == EVENT_DROP)
        check_text(event.path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Script script;
    if (!script_parse(&script, NAME, input, &error)) {
        check_refusal(error, NAME);
        g_assert_null(script.steps);
        return 0;
    }
    int64_t tick = 0;
    list_each (step, script.steps) {
        g_assert_cmpint(step->tick, >=, tick);
        tick = step->tick;
        if (step->kind == STEP_EVENT)
            check_event(step->event);
        else if (step->kind != STEP_STATE)
            check_text(step->argument);
    }
    script_free(&script);
    return 0;
}
