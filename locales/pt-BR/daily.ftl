title = Caçada diária
datedTitle = 🌅 Caçada diária, { DATE($date) }
pitch = Uma por dia, só sua. Mantenha o ritmo.
howToJoin = Termine a caçada do dia com `/gold daily` para entrar.
days = { $days ->
        [0] { FIXED($days) } dias
        [one] { FIXED($days) } dia
       *[other] { FIXED($days) } dias
    }
streak = Sequência: **{ days }**
tooLate = ⏰ Tarde demais para o ranking daquele dia, já fechado.
notFound = não encontrou
next = A próxima caçada começa em cerca de { $wait } ({ $time }).
playedToday = Você já jogou a caçada de hoje. Horário da próxima: { $time }.
old = 🌙 Esta caçada é de { $daysOld ->
        [1] **ontem**
       *[other] **{ $daysOld } dias atrás**
    }. A de hoje vem depois.
todayWaits = A caçada de hoje espera por você.

ask =
    .quitTitle = Desistir da caçada diária?
    .skipTitle = Pular para a caçada de hoje?
    .cost = Você desiste da caçada de { DATE($date) }, que não volta mais. { $days ->
        [0] Ainda há { $tries ->
            [0] { $tries } palpites
            [one] { $tries } palpite
           *[other] { $tries } palpites
        }.
       *[other] Isso encerra sua sequência de **{ days }**.
    }

score =
    .found = **{ $used }/{ $tries }**
    .missed = **X/{ $tries }**

button =
    .share = Compartilhar
    .standings = Ranking
    .play = Jogar a de hoje
    .skip = Pular

career =
    .none = Sequência: { days }
    .soFar = Sequência: { days } (recorde: { FIXED($longest) })
