title = Pote de Ouro
teamTitle = Pote de Ouro: em equipe
pitch = Ache o ouro do duende com um detector.

difficulty =
    .easy = fácil
    .medium = médio
    .classic = clássico

kind =
    .replay = repetição
    .ranked = vale ranking
    .unranked = fora do ranking

button =
    .guess = Palpite
    .history = Histórico
    .review = Análise
    .close = Fechar
    .easier = Tentar no { $difficulty }
    .playAgain = De novo
    .start = Caçar o ouro
    .replay = Tentar esta

tries = { $tries ->
        [0] { $tries } palpites
        [one] { $tries } palpite
       *[other] { $tries } palpites
    }
hunter = { $kind ->
        [team] Qualquer pessoa pode dar palpite.
       *[solo] **{ $who }** está na caçada.
    }

story =
    .playing = Um duende escondeu o ouro aqui, em algum ponto x, y, z de 0 a { $most }. { hunter }
    .noClock = ⏳ **Restam { $left } segundos** ({ tries }). Sem relógio: só palpite gasta tempo.
    .timeLeft = ⏳ **Restam { $left } segundos** ({ tries })
    .lastGuess = Último palpite de **{ $who }**.
    .won = 🎉 **Parabéns!** **{ $who }** achou o ouro em **{ $room }** após **{ $used } segundos**, com **{ $left } segundos** de sobra.
    .lost = 💨 **PUF! O ouro sumiu!** { $kind ->
        [team] A equipe
       *[solo] **{ $who }**
    } procurou por **{ $used } segundos**. Estava em **{ $room }**.
    .quit = 🏳️ { $kind ->
        [team] A equipe
       *[solo] **{ $who }**
    } desistiu após { $used } segundos. O ouro estava em **{ $room }**.
    .expired = 💤 { $kind ->
        [team] A equipe
       *[solo] **{ $who }**
    } não voltou, e o duende foi embora. O ouro estava em **{ $room }**.
    .stopped = 🛑 Esta caçada foi interrompida e não conta. O ouro estava em **{ $room }**.

gameId = ID da partida `{ $id }`: sua turma pode repeti-la com `/gold start id:`
signal = { FIXED($signal, digits: 1) }
distance = a ≈ **{ $away ->
        [one] { $away } sala
       *[other] { $away } salas
    }**

reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ mais quente · { distance }
    .colder = 📡 **{ signal }** ▼ mais frio · { distance }
    .same = 📡 **{ signal }** = igual · { distance }

guessIn = 🧭 Tente em **{ $ranges }**

choose =
    .first = 👉 Toque em uma das quatro salas abaixo. Você descobre a distância até o ouro e depois escolhe uma sala a essa distância.
    .later = 👉 O ouro está a **{ $away }** de ★, seu melhor palpite. Qual sala fica a ≈ { $away } de ★?
    .alsoFrom = Outra pista: o ouro também está a { $away } do palpite #{ $number }.
distancesKey = Distância do ouro e de cada sala até seus palpites.
par =
    .goal = ⛳ Par: { tries }.
    .under = ⛳ **{ tries }**: { $by } abaixo do par!
    .level = ⛳ **{ tries }**: exatamente o par!
    .over = ⛳ **{ tries }**: { $by } acima do par de { $par }.

column =
    .signal = sinal
    .away = dist.
    .rooms = salas
    .gain = ganho

remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = ouro!
    .outside = ✗

history =
    .title = 📜 Histórico
    .key = ▲ mais quente que o anterior · ▼ mais frio · ★ o mais quente

noGuess = Esta caçada não teve nenhum palpite.

review =
    .title = 🔍 Análise
    .key = Quantas das { NUMBER($rooms) } **salas** cada palpite deixou e a parte que ele descartou (**ganho**).
    .outside = ✗ marca um palpite fora das faixas, que não tinha como acertar.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = O palpite { $number } rendeu mais: descartou { PERCENT($gain) } das salas restantes.
    .perfect = O valor exato dos sinais diz ainda mais: o jogo perfeito leva 3 palpites, raramente 4.
    .offers = ✓ Você escolheu a mais próxima das quatro salas em **{ $hits } de { $count }**. Quando não, → mostra qual era.

form =
    .first = Onde está o ouro?
    .later = Mais quente: { $room } (a ≈ { $away })
    .x = x (largura): { $range }
    .y = y (profundidade): { $range }
    .z = z (altura): { $range }
    .allThree = x, ou os três números com espaços

drawn =
    .ready = pronto
    .first = sinal
    .warmer = esquentou
    .colder = esfriou
    .same = igual
    .found = OURO!
    .timeLeft = restam { $left } s

alt =
    .building = Um prédio de { $size } por { $size } por { $size } salas e um detector.
    .guess = O palpite { $number } de { $tries }, em { $room }, marca { signal }.
    .gold = O ouro estava em { $room }.
    .offers = Do melhor palpite são { $away } até o ouro, e até as salas oferecidas: { $distances }.
    .second = Do segundo melhor são { $away } até o ouro, e até essas salas: { $distances }.

noHunt = Você não tem caçada aqui. `/gold start` começa uma.
dailyElsewhere = Você não tem caçada aqui. `/gold daily` traz sua caçada diária para este canal.

notPlayed =
    .repeat = Esse palpite já encerrou a caçada. `/gold start` começa outra.
    .tooLate = A caçada da equipe acabou agora. `/gold start` começa outra.
    .unclear = Não valeu: a última caçada daqui acabou. `/gold show` traz de volta a outra.

refusal =
    .notYours = Esta caçada é de **{ $who }**. Comece a sua com `/gold start`.
    .othersTurn = Você já usou sua parte dos palpites. O resto fica reservado para a equipe. Se ninguém der um palpite, você pode continuar em { $wait }.
    .teamStillOn = Ainda tem gente caçando, então só quem começou esta caçada em equipe pode desistir dela.
    .notInTeam = Só quem começou a caçada em equipe ou deu palpite nela pode desistir.
    .over = Essa caçada acabou. `/gold start` começa outra.
    .notOver = Isso fica para quando a caçada acabar.
    .notWhole = “{ $typed }” não é número inteiro: **{ $axis }** vai de 0 a { $most }. Nenhum palpite gasto.
    .outside = “{ $typed }” fica fora do prédio: **{ $axis }** vai de 0 a { $most }. Nenhum palpite gasto.
    .notThree = “{ $typed }” não são três números. Digite x, y e z, como `10 20 30`. Nenhum palpite gasto.
    .conflict = “{ $typed }” não batem. Com três números em x, deixe y e z vazios.
    .alreadyTried = **{ $room }** já foi o palpite { $number }. Serve qualquer sala nova dentro das faixas.
    .unknownId = Isso não é um ID de partida. Copie os oito caracteres de uma caçada terminada.
    .idOfOtherDifficulty = Esse ID é de uma caçada no **{ $difficulty }**. Tire `difficulty` para repeti-la.

ask =
    .switchTitle = Trocar de caçada?
    .switchFree = Você tem uma caçada no **{ $difficulty }** aqui. Como não teve palpite, trocar não custa nada.
    .switchForfeit = Você tem uma caçada no **{ $difficulty }** aqui, ainda com { tries }. Trocar é desistir dela, e conta como derrota.
    .switchTeam = Há uma caçada em equipe no **{ $difficulty }** aqui, ainda com { tries }. Trocar acaba com ela para todo mundo.
    .switch = Trocar
    .quitTitle = Desistir desta caçada?
    .quitOwn = Sua caçada no **{ $difficulty }** está mais acima, ainda com { tries }.
    .quitElsewhere = Sua caçada privada no **{ $difficulty }** ficou em outro canal, ainda com { tries }.
    .quitTeam = A equipe ainda tem { tries }. Isso encerra a caçada para todo mundo.
    .stay = Não, continuar
    .switched = Pronto: sua nova caçada está abaixo.
    .gaveUp = Você desistiu.
    .gone = Essa caçada já acabou.

ranking =
    .rule = Mais vitórias; depois, menos palpites por vitória
    .howToJoin = Termine uma caçada clássica solo com `/gold start` para entrar.
    .noWin = ainda sem vitória em { $hunts ->
        [one] { FIXED($hunts) } caçada
       *[other] { FIXED($hunts) } caçadas
    }
    .onlyWin = **1 vitória**, em { tries }
    .wins = **{ $wins ->
        [0] { FIXED($wins) } vitórias
        [one] { FIXED($wins) } vitória
       *[other] { FIXED($wins) } vitórias
    }**, { FIXED($mean, digits: 1) } palpites em média

career =
    .next = Próxima caçada: { $list }
    .triesOn = { tries } no { $difficulty }

help =
    .title = 💰 Como jogar Pote de Ouro
    .aim = O ouro de um duende está em uma sala de um prédio, em algum ponto x, y, z. No começo você tem 200 segundos para achá-lo, e cada palpite gasta 10. Não há relógio de verdade, então pense o quanto quiser.
    .detector = Quando você erra, o detector marca `1000 × (1 − distância / (100√3))`: quanto mais perto em linha reta, mais próximo de 1000. Em prédios menores, o tamanho deles substitui o 100.
    .ranges = O tabuleiro mostra onde o ouro ainda pode estar, com três faixas. Elas dependem de quais palpites foram mais quentes que outros, então começam a encolher no segundo palpite.
    .nextTime = Cada vitória tira um palpite da próxima vez, e cada derrota dá mais um (de 4 a 40).
    .commandsHeading = Comandos
    .commands =
        `/gold start` começa uma caçada. Adicione `difficulty`, o `id` de uma partida para repetir, ou `team` para dividir os palpites com o canal.
        `/gold guess x y z`, ou o botão **Palpite**, tenta uma sala.
        `/gold daily` é a caçada privada do dia.
        `/gold show` traz seu tabuleiro para o fim do chat.
        `/gold quit` serve para desistir. Depois de um palpite, é derrota e não dá palpite extra. O mesmo vale para largar uma caçada por 24 horas.
    .tipHeading = Quatro salas para escolher
    .tip = Depois do primeiro palpite, uma das quatro é bem mais quente que todos os anteriores. No centro da imagem fica seu melhor palpite ★, e o ouro está em algum ponto do anel em volta dele. O anel tracejado é o do segundo melhor. A sala mais perto do cruzamento dos anéis é a mais provável.

command =
    .gold = Pote de Ouro: ache o ouro do duende com um detector
    .start = Comece uma caçada
    .difficulty = O tamanho do prédio (padrão: clássico)
    .difficultyChoice = { $difficulty } (0 a { $most })
    .id = O ID de uma partida para repetir
    .team = Divida os palpites com o canal todo
    .guess = Tente uma sala; se não houver caçada, uma nova começa
    .axis = O { $axis } da sala, de 0 a 99 na caçada clássica
    .daily = Jogue a caçada do dia, só para você
    .show = Traga seu tabuleiro para o fim do chat
    .quit = Desista da sua caçada
    .help = Como jogar
