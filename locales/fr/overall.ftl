title = Général
rule = Le plus de points
howToJoin = Finis une partie classée pour y entrer : `/help` a un bouton pour chaque jeu.
formula = **+1** par personne devancée (en grand groupe, jusqu’à **+8** selon ton rang), **+2** par victoire, **−1** par abandon. Une journée rapporte **30** au plus. Gagner en solo ou en équipe ne rapporte que 3 fois par jour, tout comme battre les mêmes personnes. S’entraîner, ou ne battre que des IA ou des bots faciles, ne rapporte rien. La chasse du jour ajoute **3** à **10**, selon tes essais.
line = **{ $points ->
        [one] { FIXED($points) } point
       *[other] { FIXED($points) } points
    }** en { $games ->
        [one] { FIXED($games) } partie
       *[other] { FIXED($games) } parties
    }

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }

share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Points : { $list }
paidRest = ⭐ Points : { $list } · { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    } de **{ $most }** à **{ $least }**
paidRestAlike = ⭐ Points : { $list } · { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    } à **{ $each }**

unpaid =
    .unranked = Aucun point : partie hors classement.
    .pushover = Aucun point : ni vrai adversaire ni vrai équipier.
    .beatNobody = Aucun point : il faut une victoire classée ou battre quelqu’un.
    .soloLimit = Aucun point : max. { $times } victoires solo ou en équipe par jour.
    .sameOpponents = Ni point ni classement pour cette victoire : trop souvent les mêmes adversaires aujourd’hui.
    .dayFull = Aucun point : { $most } par jour au plus, hors chasse du jour.

heldBack =
    .pushover = Aucun point pour une victoire facile, ou si tu aides trop peu l’équipe.
    .soloLimit = Solo ou en équipe : { $times } victoires comptent par jour.
    .sameOpponents = Mêmes adversaires, même jour : moins de points.
    .dayFull = { $most } points par jour au plus, hors chasse du jour.
notRanked = Hors classement pour { $names } : trop souvent les mêmes adversaires aujourd’hui.
