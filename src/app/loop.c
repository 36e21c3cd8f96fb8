#include "app/loop.h"

#include "core/list.h"
#include "core/scalar.h"

Loop loop_new(Screen *screen, Shell *shell, const Script *script)
{
    return (Loop){.screen = screen, .shell = shell, .script = script, .input = input_new()};
}

static void apply(Loop *loop, Event event)
{
    input_handle(&loop->input, event);
    if (event.kind == EVENT_FOCUS) {
        loop->shell->paused = !event.focused;
        loop->shell->cursor_captured &= event.focused;
    }
}

void loop_handle(Loop *loop, Event event)
{
    if (!loop->script || (event.kind != EVENT_FOCUS && event.kind != EVENT_RESIZE))
        apply(loop, event);
}

void loop_add_time(Loop *loop, double seconds)
{
    loop->owed += fmin(seconds, LOOP_MAX_CATCH_UP) * TICKS_PER_SECOND;
}

static void tick(Loop *loop)
{
    bool was_captured = loop->shell->cursor_captured;
    if (!loop->shell->paused)
        loop->screen->tick(loop->screen, &loop->input);
    if (input_pressed(&loop->input, ACTION_ESCAPE))
        loop->shell->cursor_captured = false;
    if (loop->shell->cursor_captured != was_captured)
        input_forget_pointer(&loop->input);
    input_end_tick(&loop->input);
    loop->ticks++;
    loop->owed--;
}

static const Step *take_due_step(Loop *loop)
{
    if (!loop->script || loop->script->steps[loop->next_step].tick > loop->ticks)
        return NULL;
    const Step *step = &loop->script->steps[loop->next_step++];
    if (step->kind == STEP_EVENT)
        apply(loop, step->event);
    return step;
}

const Step *loop_run(Loop *loop)
{
    while (!loop_finished(loop)) {
        const Step *step = take_due_step(loop);
        if (step || loop->owed < 1)
            return step;
        tick(loop);
    }
    return NULL;
}

bool loop_finished(const Loop *loop)
{
    return loop->script && loop->next_step == arrlenu(loop->script->steps);
}

double loop_blend(const Loop *loop)
{
    return loop->shell->paused ? 1 : fmin(loop->owed, 1);
}

json_t *loop_describe(const Loop *loop)
{
    json_t *state = json_pack("{s:f}", "time", (double)loop->ticks / TICKS_PER_SECOND);
    json_t *description = loop->screen->describe(loop->screen);
    json_object_update(state, description);
    json_decref(description);
    return state;
}
