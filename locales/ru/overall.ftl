title = Общий зачёт
rule = По очкам
howToJoin = Чтобы попасть сюда, доиграйте зачётную игру: кнопки есть в `/help`.
formula = **+1** за каждого человека, которого вы обошли, **+2** за победу, **−1** за уход из игры. Победы в одиночку приносят очки 3 раза в день, как и победы над одними и теми же людьми. За тренировки и победы только над ботами (в подземелье — над слабыми) очков нет.
line = **{ $points ->
        [one] { FIXED($points) } очко
        [few] { FIXED($points) } очка
       *[many] { FIXED($points) } очков
    }** за { $games ->
        [one] { FIXED($games) } игру
        [few] { FIXED($games) } игры
       *[many] { FIXED($games) } игр
    }

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }
share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Очки: { $list }
paidRest = ⭐ Очки: { $list } · ещё { $count }: от **{ $most }** до **{ $least }**, по местам
paidRestAlike = ⭐ Очки: { $list } · ещё { $count }: по **{ $each }**
unpaid =
    .unranked = Без очков: игра вне зачёта.
    .pushover = Без очков: не было серьёзного соперника.
    .beatNobody = Без очков: надо победить или обойти человека.
    .soloLimit = Без очков: лимит побед соло и в команде — { $times } в день.
    .sameOpponents = Без очков: сегодня всё те же соперники.
heldBack =
    .pushover = Слишком лёгкая победа очков не даёт.
    .soloLimit = Лимит побед соло и в команде — { $times } в день.
    .sameOpponents = За тех же соперников сегодня очков меньше.
inRound = Общий зачёт · { $line }
