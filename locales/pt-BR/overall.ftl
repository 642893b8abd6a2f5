title = Geral
rule = Mais pontos
howToJoin = Termine uma partida que valha ranking para entrar: `/help` tem um botão para cada jogo.
formula = **+1** por pessoa que você deixar para trás (com muita gente, até **+8** conforme a posição), **+2** por vitória, **−1** por desistir. O máximo por dia é **30**. Vitórias solo ou em equipe pontuam até 3 vezes por dia, assim como vencer as mesmas pessoas. Treinos e vitórias só sobre CPUs ou bots fáceis não pontuam. A caçada diária dá de **3** a **10** a mais, conforme os palpites.
line = **{ $points ->
        [0] { FIXED($points) } pontos
        [one] { FIXED($points) } ponto
       *[other] { FIXED($points) } pontos
    }** em { $games ->
        [0] { FIXED($games) } partidas
        [one] { FIXED($games) } partida
       *[other] { FIXED($games) } partidas
    }

signed =
    .gain = +{ FIXED($points) }
    .loss = −{ FIXED($points) }
    .none = { FIXED($points) }

share = { $name }{ "\u00A0" }**{ $points }**
paidAll = ⭐ Pontos: { $list }
paidRest = ⭐ Pontos: { $list } · mais { $count }, de **{ $most }** a **{ $least }**
paidRestAlike = ⭐ Pontos: { $list } · mais { $count } com **{ $each }**

unpaid =
    .unranked = Sem pontos: partida fora do ranking.
    .pushover = Sem pontos: sem rival nem colega de verdade.
    .beatNobody = Sem pontos: é preciso uma vitória ranqueada ou superar alguém.
    .soloLimit = Sem pontos: só { $times } vitórias solo ou em equipe por dia.
    .sameOpponents = Vitória sem pontos nem ranking: muitas partidas com a mesma turma hoje.
    .dayFull = Sem pontos: no máximo { $most } por dia, fora a diária.

heldBack =
    .pushover = Vitória fácil não pontua, nem ajudar pouco a equipe.
    .soloLimit = Só { $times } vitórias solo ou em equipe pontuam por dia.
    .sameOpponents = Vencer as mesmas pessoas de novo hoje vale menos.
    .dayFull = No máximo { $most } pontos por dia, fora a diária.
notRanked = Fora do ranking para { $names }: muitas partidas com a mesma turma hoje.
