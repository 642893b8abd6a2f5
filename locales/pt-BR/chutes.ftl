title = Escadas e Escorregadores
pitch = Gire, suba e desça. Até 100 pessoas.

command =
    .chutes = Escadas e Escorregadores: gire, suba e escorregue, com até seis pessoas ou uma festa de 100
    .start = Abra uma mesa neste canal
    .board = Qual tabuleiro (padrão: rápido)
    .cpus = Quantas CPUs jogam (padrão: 0)
    .moves = Quem move as peças (padrão: auto)
    .party = Até 100 giram ao mesmo tempo, escolhendo Curto ou Longo (padrão: não)
    .spin = Faça sua jogada ou comece uma partida rápida contra uma CPU
    .show = Traga o tabuleiro para o fim do chat
    .leave = Deixe seu lugar; no meio da partida, é derrota
    .help = Como jogar

choice =
    .quick = rápido: { $squares } casas
    .classic = clássico: { $squares } casas
    .auto = auto: um toque por turno
    .manual = manual: você move sua peça

noGame = Não há partida de Escadas e Escorregadores para você neste canal. `/chutes start` abre uma mesa.
noManualParty = Na festa todas as peças andam juntas, então não dá para usar `moves: manual`.
badOptions = O tabuleiro é rápido ou clássico; o movimento, auto ou manual; e as CPUs, de 0 a { $most }.

lobby =
    .goal = Suba as escadas, fuja dos escorregadores e chegue primeiro à casa **{ $square }**, com o número exato.
    .alone = Sem rivais, é treino.
    .party = Na **Festa** cabem { $seats }, que escolhem o giro e jogam ao mesmo tempo.

turn =
    .spin = { $who }, sua vez!
    .spinToWin = { $who }, sua vez! Tire **{ $needed }** para vencer.
    .lift = { $who } tirou **{ $spin }**. Toque na sua casa para levantar a peça.
    .place = { $who }, conte **{ $spin ->
        [one] { $spin } casa
       *[other] { $spin } casas
    }** e toque onde sua peça cai.
    .cpu = { $who } está girando…
    .standIn = Uma CPU está girando por { $who }…
    .playsItself = O turno gira sozinho { $when }.
    .comeBack = Voltou? Toque em **Girar** quando quiser para retomar seu lugar.
    .deserted = Todo mundo sumiu. Toque em **Girar** para retomar seu lugar.
    .stillOpen = Dá para **Entrar** até o fim da rodada { $round }.

spins = { $spins ->
        [one] { $spins } giro
       *[other] { $spins } giros
    }

end =
    .won = 🏆 { $who } vence em { spins }!
    .comeback = 📈 Virou o jogo com só **{ $chance }** de chance!
    .neverSlipped = 📈 A chance nunca ficou abaixo da inicial.
    .practice = 🏁 { $who } chegou em { spins }. A média neste tabuleiro é { FIXED($mean, digits: 1) }.
    .standInWon = A CPU que jogava por { $who } chegou primeiro, em { spins }.
    .furthestWon = 🏆 A vitória fica com { $who }: ninguém que continuou jogando foi mais longe.
    .nobodyStayed = Corrida cancelada: ninguém ficou até o fim.
    .abandoned = Todo mundo saiu da partida.
    .expired = Ninguém voltou, e a partida expirou.
    .neverBegan = Esta mesa fechou antes de a partida começar.
    .stopped = Esta partida foi interrompida, e ninguém venceu.

heading =
    .alone = { $taken } de { $seats } lugares
    .lobby = { $taken } de { $seats } lugares · chance de vencer
    .practice = Treino
    .chances = Chance de vencer
    .standings = Classificação
    .log = Últimas jogadas

seat =
    .square = { $square ->
        [0] no início
       *[other] na { $square }
    }
    .toGo = faltam { FIXED($spins, digits: 1) } giros em média
    .onTurn = joga agora
    .away = ausente
    .left = saiu
    .leftOn = { $who } saiu { $square ->
        [0] no início
       *[other] na { $square }
    }

chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } não girou a tempo e tirou **{ $spin }**
       *[press] { $who } tirou **{ $spin }**
    }
steps = { $from ->
        [0] início
       *[other] { $from }
    } → { $landed }

move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 sobe para a **{ $to }**!
    .chute = { spun }: { steps }, 🛝 escorrega para a **{ $to }**
    .tooFar = { spun }: passou! Precisa de { $needed }, fica na { $from }

news =
    .joined = { $who } entrou na corrida
    .left = { $who } saiu da partida
    .away = { $who } está ausente: uma CPU assume
    .back = { $who } voltou

setting =
    .quick = Tabuleiro rápido
    .classic = Tabuleiro clássico
    .manual = Você move sua peça
    .round = Rodada { $round }

button =
    .spin = Girar
    .short = Curto 1–3
    .long = Longo 4–6
    .myPiece = Ver peça
    .party = Festa
    .takeTurns = Turnos
    .startSquare = Início
    .addCpu = Pôr CPU
    .removeCpu = Tirar CPU
    .chooseToken = Escolha sua peça
    .tryParty = Jogar a Festa

token =
    .fox = Raposa
    .turtle = Tartaruga
    .pig = Porquinho
    .octopus = Polvo
    .bee = Abelha
    .unicorn = Unicórnio
    .rocket = Foguete
    .mushroom = Cogumelo
    .cactus = Cacto
    .whale = Baleia
    .penguin = Pinguim
    .lion = Leão
    .doughnut = Donut
    .ball = Bola
    .banana = Banana
    .koala = Coala
    .star = Estrela
    .ladybird = Joaninha
    .avocado = Abacate
    .zebra = Zebra
    .jewel = Joia
    .rainbow = Arco-íris
    .pizza = Pizza
    .hat = Chapéu
    .butterfly = Borboleta

tokenLetter =
    .fox = R
    .turtle = T
    .pig = P
    .octopus = V
    .bee = A
    .unicorn = U
    .rocket = F
    .mushroom = M
    .cactus = C
    .whale = B
    .penguin = G
    .lion = L
    .doughnut = D
    .ball = O
    .banana = N
    .koala = K
    .star = E
    .ladybird = J
    .avocado = W
    .zebra = Z
    .jewel = Y
    .rainbow = I
    .pizza = Q
    .hat = H
    .butterfly = X

party =
    .title = Festa do Escorrega
    .rules =
        Antes de cada giro, toque em **Curto** (1 a 3) ou **Longo** (4 a 6).
        Mire nas escadas, fuja dos escorregadores e pare exatamente na última casa.
    .goal = Todo mundo gira junto: **Curto** (1 a 3) ou **Longo** (4 a 6). Mire nas escadas, fuja dos escorregadores e pare exatamente na **{ $square }**.
    .alone = Se começar sem rivais, { $cpus ->
        [one] { $cpus } CPU joga
       *[other] { $cpus } CPUs jogam
    } com você.
    .legend = Na imagem, seu cartão mostra sua casa, as três do Curto e as três do Longo: ▲ escada, ▼ escorregador.
    .marks = ✅ já escolheu; ⏳ ainda não.
    .choose = **Giro { $round }:** Curto ou Longo?
    .closing = { $rounds ->
        [1] **Último giro!**
       *[other] **Faltam { $rounds } giros:**
    } Curto ou Longo?
    .findCard = Ache sua peça acima ou toque em **Ver peça**.
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ Já escolheram: { $chosen } de { $count }.
    .deadline = Todos giram { $when }.
    .comeBack = Voltou? Toque em **Curto** ou **Longo** para retomar seu lugar.
    .deserted = Todo mundo sumiu. Toque em **Curto** ou **Longo** para retomar seu lugar.
    .won = 🏆 { $who } { $count ->
        [one] vence
       *[other] dividem a vitória
    } em { spins }!
    .wonUnfinished = 🏆 { $who } { $count ->
        [one] vence
       *[other] dividem a vitória
    }: de quem ficou, ninguém chegou mais perto.
    .sharpest = 🎯 Melhor mira: { $who }, com a escolha ideal em { PERCENT($share) } dos giros.

partyHeading =
    .leaders = Na frente, entre { $count }
    .chances = Chance exata de chegar primeiro, no jogo ideal
    .toGo = Média exata de giros restantes, no jogo ideal

partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = faltam ≈{ FIXED($spins, digits: 1) } giros
    .idle = nunca escolheu
    .rule = “Faltam”: média de giros restantes, no jogo ideal.

partyNews =
    .finished = 🏁 Chegada: { $tokens }
    .climbed = 🪜 Subida: { $tokens }
    .slid = 🛝 Descida: { $tokens }
    .spunFor = ⏱️ Giro automático: { $tokens }

piece =
    .title = Sua peça: { $token }, { seat.square }
    .short = **Curto:** { $squares }
    .long = **Longo:** { $squares }
    .chance = Sua chance de chegar primeiro, se ninguém errar: { $chance }
    .chosen = ✅ Você escolheu **{ $choice ->
        [short] Curto
       *[long] Longo
    }** para o giro { $round }.
    .now = Você está em { $place }.
    .unplaced = A festa acabou.
    .finished = 🏁 Você chegou: { $place }
    .placed = A festa acabou. Sua posição: { $place }
    .sharedWith = Empatados com você: { $count }.

prospect =
    .plain = { $to }
    .ladder = 🪜 sobe à { $to }
    .chute = 🛝 desce à { $to }
    .finish = 🏁 chegada
    .tooFar = passa

drawn =
    .start = INÍCIO
    .raceTo = Meta
    .goal = Meta: { $square }
    .spun = tirou { $spin }
    .up = Sobe à { $square }!
    .down = Desce à { $square }!
    .tooFar = Passou!
    .finished = Chegou!
    .chances = { heading.chances }

alt =
    .board = Um tabuleiro de Escadas e Escorregadores com { $squares } casas.
    .piece = { $token } está { seat.square }.
    .lifted = { $token } está { seat.square }, no ar.
    .chart = Gráfico da chance de vitória de cada peça ao longo da partida, vencida por { $token }.
    .line = { $token } teve entre { PERCENT($lowest) } e { PERCENT($highest) }.
    .podium = Um pódio, com a ordem de chegada.
    .placing = Posição { $place }: { $tokens }.
    .spinner = A roleta mostra { $spin }.

textBoard =
    .lifted = { $token } (no ar)
    .ladders = Escadas: { $list }
    .chutes = Escorregadores: { $list }

leaving =
    .askLoss = Sair da partida? Conta como derrota.
    .askFree = Sair da partida? Você ainda não perde nada.
    .askPractice = Sair da partida? Treino não conta.
    .done = Você saiu da partida.
    .doneLoss = Você saiu da partida. Conta como derrota.
    .doneInLobby = Você saiu da mesa.
    .donePractice = Fim do treino.

countOn = Conte { $spin ->
        [one] { $spin } casa
       *[other] { $spin } casas
    } a partir { $from ->
        [0] do **Início**
       *[other] da **{ $from }**
    } e tente de novo.

refusal =
    .notYourTurn = Ainda não é a sua vez: agora joga { $name }.
    .alreadySpun = Você tirou **{ $spin }**. Mova sua peça com os botões numerados abaixo do tabuleiro.
    .notYourSquare = Não é essa! Sua peça está { $square ->
        [0] no **Início**
       *[other] na **{ $square }**
    }. Toque ali para levantá-la.
    .countedPast = Quase! A { $pressed } fica longe demais. { countOn }
    .countedShort = Quase! A { $pressed } fica perto demais. { countOn }
    .tokenTaken = Alguém já pegou essa peça. Escolha outra.
    .stale = Esse botão é de um turno anterior. `/chutes show` mostra o tabuleiro atual.
    .spunForYou = O tempo acabou, e aquele turno foi jogado automaticamente.
    .tooSoon = Você acabou de girar, então valeu um giro só. Gire de novo quando quiser.
    .justWon = Seu último giro encerrou a partida! Gire daqui a pouco para começar outra.
    .roundMissed = O tempo acabou, e eu girei por você. Escolha agora para o giro { $round }.
    .roundOver = Essa escolha já valeu. Escolha agora para o giro { $round }.
    .partyUnderWay = Esta festa acaba em cerca de { $wait }. Aí você pode entrar na próxima.
    .finished = Você já chegou, e sua posição está garantida. A festa acaba logo.
    .chooseFirst = Na festa, toque em **Curto** ou **Longo** para girar.
    .spinFirst = Primeiro toque em **Girar**.
    .liftFirst = Primeiro levante sua peça, tocando na casa onde ela está.

ranking =
    .rule = Mais vitórias contra pessoas; depois, contra CPUs
    .howToJoin = Termine uma partida com rivais: `/chutes start`, ou `/chutes spin` contra uma CPU.
    .line = { $winsOverPeople ->
        [0] { $winsOverPeople } vitórias
        [one] { $winsOverPeople } vitória
       *[other] { $winsOverPeople } vitórias
    } contra pessoas e { $winsOverCpus } contra CPUs, em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }

career =
    .none = Ainda não subiu escadas
    .soFar = Subiu { $ladders ->
        [0] { $ladders } escadas
        [one] { $ladders } escada
       *[other] { $ladders } escadas
    } e desceu { $chutes ->
        [0] { $chutes } escorregadores
        [one] { $chutes } escorregador
       *[other] { $chutes } escorregadores
    }

helpHeading =
    .commands = Comandos
    .party = Festa
    .boards = Tabuleiros
    .manual = Mover a própria peça
    .chances = As porcentagens
    .away = Se você se ausentar
    .ranking = O ranking

help =
    .rules = Gire a roleta, de 1 a 6, e ande o que tirar. Caiu no pé de uma escada, sobe; caiu no topo de um escorregador, desce. Vence quem cair primeiro **exatamente** na última casa: se passar, perde a vez. Várias peças podem ficar na mesma casa, e o seis não dá outro giro.
    .commands =
        `/chutes start` abre uma mesa de até { $seats } lugares, para pessoas ou CPUs.
        `/chutes spin` faz sua jogada. Sem partida aqui, começa uma contra uma CPU, aberta a mais gente até a rodada { $round }.
        `/chutes show` traz o tabuleiro para o fim do chat.
        `/chutes leave` libera seu lugar.
    .board = `{ $id }`: { $squares } casas, cerca de { spins } sem rivais
    .party =
        Com `party: True`, até { $seats } giram ao mesmo tempo. Antes de cada giro, você tem { $wait } para tocar em **Curto** (1 a 3) ou **Longo** (4 a 6); senão, leva um giro comum de 1 a 6. **Ver peça** ou `/chutes spin` mostra a sua, só para você.
        Após a primeira chegada, o resto tem mais { $rounds } giros. Quem chega junto divide a posição, e quem não chega fica na ordem dos giros que faltam.
        As chances são exatas no jogo ideal: sempre fazer a escolha que pede menos giros em média. No tabuleiro clássico são { FIXED($best, digits: 2) } giros, contra { FIXED($plain, digits: 2) } com giros comuns.
    .manual = Com `moves: manual`, gire, toque na sua casa para levantar a peça e depois toque onde ela cai.
    .chances = São a chance exata de cada pessoa vencer, conforme a posição das peças e de quem é a vez. No fim, um gráfico mostra como elas mudaram.
    .away = Depois de { $timeout }, a jogada é feita automaticamente. Após { $misses } vezes seguidas, uma CPU assume seu lugar até você tocar de novo. Se ela chegar primeiro, vence quem estiver mais à frente entre os outros.
    .ranking = Primeiro contam as vitórias contra pessoas; depois, contra CPUs. Se você já girou, sair ou estar ausente no fim é derrota. Superar quem sai com menos de { spins } não conta.
    .open = Abrir uma mesa
