"""A table for the tests of rules, at which every die and every answer is written down beforehand."""

import fracas
from fracas.engine import carrying, downtime
from fracas.engine.fields import Group
from fracas.engine.stream import Stream
from fracas.engine.table import Table
from fracas.play import applying, edits
from fracas.play.answers import read_action, read_faces, refusal
from fracas.play.live import answer_record


class Refused(Exception):
    """The scripted answer is barred, for the reason given."""


class Scripted(Table):
    """A question with no scripted answer gets the one that spends nothing; for an action, that is to wait."""

    def __init__(self, document):
        super().__init__(Stream(0, 0, 0), False, True)
        encounter = fracas.load(document)
        self.ruleset = encounter._ruleset
        self.rolls, self.answers, self.events, self.questions = [], [], [], []
        self.scene = self.ruleset.scene(encounter._setup, self)
        self.scene.begin()
        self.narrating = True

    def __getitem__(self, name):
        return self.scene.named(name)

    def dice(self, *rolls):
        """One list of faces, or one sign, for each roll to come. A pool of another size fails the test."""
        self.rolls += rolls
        return self

    def says(self, who, question, action, *targets, item="", **extras):
        """`who` is None for a question that concerns no one combatant."""
        self.answers.append(
            (who, question, {"action": action, "item": item, "targets": targets, "extras": extras})
        )
        return self

    def turn(self):
        """Play to the end of the turn."""
        done = self.scene.turns_done
        return self.until(lambda: self.scene.turns_done > done)

    def nights(self, count=1, **flags):
        """Pass nights in place of the fight. Whoever has no scripted answer does nothing."""
        given = Group("flags", "", self.ruleset.downtime.fields).read(flags, ())
        return self._between_fights({"kind": "nights", "after": 0, "nights": count, "flags": given})

    def aftermath(self):
        """In place of the fight. The Storyteller rules on those of the fallen who have a `character_id`."""
        return self._between_fights({"kind": "aftermath", "after": 0, "nights": 0, "flags": {}})

    def _between_fights(self, plan):
        downtime.open_scene(self.scene, plan, self.ruleset.downtime)
        procedure = downtime.Procedure(self.ruleset.downtime, plan)
        while not self.scene.over:
            procedure.advance(self.scene)
        return self

    def carried(self, name):
        """The sheet with which they would begin the next scene."""
        return carrying.as_they_stand(self.ruleset, self[name])

    def until(self, reached):
        while not reached() and not self.scene.over:
            self.scene.advance()
        return self

    def rehearse(self, who, action, *targets, item="", **extras):
        """One attack by itself, with no turn around it."""
        given = {"action": action, "item": item, "targets": targets, "extras": extras}
        self.scene.rehearse(self[who], read_action(given, self.scene.rehearsals(self[who])))
        return self

    def call(self, who, action, *targets, item="", **extras):
        return self.edit("call", who=who, action=action, item=item, targets=targets, extras=extras)

    def edit(self, kind, **given):
        applying.apply(self.scene, edits.read(self.ruleset, self.scene, kind, given), lambda: None)
        self.scene.settle()
        return self

    def told(self, what):
        return [event for event in self.events if what in (event["type"], event.get("what"))]

    def roll(self, pool):
        wanted = f"{pool.who.profile.name}'s {pool.purpose} of {pool.total}: {pool.parts}"
        assert self.rolls, f"no dice are scripted for {wanted}"
        given = self.rolls.pop(0)
        faces = read_faces(given, pool.dice)
        assert len(faces) == pool.total, f"{given} is scripted for {wanted}"
        pool.use_effects()
        self.tell_roll(pool, faces)
        return pool.dice.tally(faces, pool.marked)

    def ask(self, question):
        name = question.who.profile.name if question.who else None
        self.questions.append(question)
        # Advice that is not on offer would stop a real table.
        read_action(answer_record(question, question.advice), question.offers)
        for at, (who, key, given) in enumerate(self.answers):
            if (who, key) == (name, question.key):
                del self.answers[at]
                if reason := refusal(given, question.offers, question.barred):
                    raise Refused(reason)
                action = read_action(given, question.offers)
                if reason := question.objection(action):
                    raise Refused(reason)
                return action
        if standing := question.standing_answer():
            return standing
        if question.main and any(offer.kind == "wait" for offer in question.offers):
            return read_action({"action": "wait"}, question.offers)
        return question.plain_answer()

    def record(self, event):
        self.events.append(event)

    def assert_used_up(self):
        assert not self.rolls, f"dice left over: {self.rolls}"
        assert not self.answers, f"answers left over: {self.answers}"
