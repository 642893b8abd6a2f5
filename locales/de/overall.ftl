title = Gesamt
rule = Meiste Punkte
howToJoin = Spiel dafür ein gewertetes Spiel zu Ende: `/help` hat für jedes einen Knopf.
formula = **+1** für jede Person, die du hinter dir lässt (in großen Gruppen je nach Platz bis zu **+8**), **+2** für einen Sieg, **−1** fürs Aufgeben. Pro Tag gibt es höchstens **30**. Solo- und Teamsiege zählen 3-mal am Tag, ebenso Siege über dieselben paar Leute. Training und Siege nur über CPUs oder leichte Bots bringen nichts. Die Tagesjagd bringt zusätzlich **3** bis **10**, je nach Versuchen.
line = **{ $points ->
        [-1] { FIXED($points) } Punkt
        [one] { FIXED($points) } Punkt
       *[other] { FIXED($points) } Punkte
    }** aus { $games ->
        [one] { FIXED($games) } Spiel
       *[other] { FIXED($games) } Spielen
    }

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }
share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Punkte: { $list }
paidRest = ⭐ Punkte: { $list } · { $count } weitere **{ $most }** bis **{ $least }**
paidRestAlike = ⭐ Punkte: { $list } · { $count ->
        [one] noch { $count } Person
       *[other] { $count } weitere je
    } **{ $each }**
unpaid =
    .unranked = Keine Punkte: Das Spiel war ungewertet.
    .pushover = Keine Punkte: weder echte Gegner noch Mitspieler.
    .beatNobody = Keine Punkte: Du musst einen gewerteten Sieg holen oder jemanden überholen.
    .soloLimit = Keine Punkte: Limit von { $times } Solo-/Teamsiegen am Tag.
    .sameOpponents = Sieg ohne Punkte und Wertung: heute zu oft dieselben Leute.
    .dayFull = Keine Punkte: höchstens { $most } pro Tag, plus Tagesjagd.
heldBack =
    .pushover = Keine Punkte für leichte Siege oder zu wenig Beitrag im Team.
    .soloLimit = Pro Tag zählen nur { $times } Solo-/Teamsiege.
    .sameOpponents = Heute wieder dieselben besiegt: weniger Punkte.
    .dayFull = Höchstens { $most } Punkte pro Tag, plus Tagesjagd.
notRanked = Ungewertet für { $names }: heute zu oft dieselben Leute.
