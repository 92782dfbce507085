"""The rules that turn English clauses into deeds, stage by stage."""

from sixrealms.language import facing, idle, lesser, objects, tools, verbless
from sixrealms.language.english import (
    carrying,
    clauses,
    doubts,
    instruments,
    leanings,
    remarks,
    senses,
    slots,
    weights,
)
from sixrealms.language.stages import Rules

RULES = Rules(
    verbless=(verbless.named_act, slots.aimed_weapon, slots.kit_order, slots.heading),
    senses=(
        senses.unphrased,
        senses.by_kind_of_object,
        instruments.applied,
        slots.spell_recipient,
        slots.object_names_act,
        slots.shot_from,
        objects.without_measures,
        slots.clause_after_preposition,
    ),
    objects=(
        slots.fetched_for_someone,
        slots.threatens_with,
        slots.struck_part,
        *objects.RULES,
        slots.own_body,
    ),
    targets=(slots.companion, slots.destination, slots.washed),
    instead=(clauses.speech_tag, clauses.owned_lie, clauses.purpose_of_posture),
    idle=(
        *idle.RULES,
        remarks.describes_self,
        remarks.keeps_score,
        remarks.does_sums,
        remarks.asks_about_rules,
        remarks.offers_to_fetch,
    ),
    denials=(remarks.is_no_choice,),
    meanwhile=(
        lesser.during_gesture,
        clauses.done_in_passing,
        clauses.purpose_of_step,
        clauses.purpose_of_making,
    ),
    beside_remarks=(clauses.done_beside_state,),
    citations=(remarks.cites_command,),
    tools=(tools.just_taken, carrying.own_kit, carrying.late_weapon, carrying.readied_weapon),
    questions=(remarks.asks_leave,),
    slight=(remarks.is_slight,),
    facing=(
        facing.subject_of_interest,
        carrying.person_at_hand,
        carrying.person_touched,
        facing.person_faced,
        carrying.person_met,
        carrying.person_called,
        carrying.place_searched,
        facing.thing_faced,
        carrying.foe_named,
    ),
    doubts=doubts.SIGNS,
    weights=weights.RULES,
    leanings=leanings.SIGNS,
    business=(weights.is_business,),
)
