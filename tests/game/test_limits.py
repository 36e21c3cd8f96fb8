"""Input past a limit is refused by name. There is no display, so that is before OpenGL starts."""

from big_inputs import MAX_FILE, PAST_LIMITS, SCRIPT, Job, cars, csv, ring, too_large
from harness import Finished, GameTest, main

USAGE_OPTIONS = {"--size", "--radius", "--at", "--frames"}


class Limits(GameTest):
    def attempt(self, job: Job, status: int) -> Finished:
        arguments, contents = job.arguments.split(), job.contents()
        if arguments[-1] == "-":
            return self.warren(*arguments, script=contents.decode(), status=status)
        if contents:
            (self.folder / arguments[-1]).write_bytes(contents)
        return self.warren(*arguments, status=status)

    def test_each_limit_is_refused_by_name(self) -> None:
        for limit, jobs in PAST_LIMITS.items():
            for job in jobs:
                with self.subTest(limit=limit, arguments=job.arguments):
                    is_usage = USAGE_OPTIONS.intersection(job.arguments.split())
                    self.assert_says(self.attempt(job, 2 if is_usage else 1),
                                     limit.replace(",", ",?"))

    def test_settings_past_a_limit_are_named_and_left_alone(self) -> None:
        for limit, text in ("16 MiB", too_large()), ("100,000 lines", "\n" * 100_001):
            self.write_settings(text)
            self.assertIn(limit, self.after("key F11")["notices"][0])
            self.assertTrue(self.settings_file.read_text() == text)

    def test_input_at_a_limit_is_taken(self) -> None:
        for job in [
            Job(f"--headless {SCRIPT} -", lambda: "0 state #".ljust(MAX_FILE)),
            Job("race --output b.xml a.csv", lambda: csv(ring(500, 99_900))),
            Job("accident --output b.xml a.xml", lambda: cars(256, 4, seconds=600)),
            Job("map --radius 10 --at 10000000,-10000000"),
        ]:
            with self.subTest(job.arguments):
                done = self.attempt(job, 0)
                self.assertTrue(done.stdout or (self.folder / "b.xml").stat().st_size)


if __name__ == "__main__":
    main()
