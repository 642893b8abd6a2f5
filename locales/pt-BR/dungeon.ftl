title = Masmorra Maldiiita
pitch = Pegue o ouro, drible o monstro e fuja.
banner = MASMORRA MALDIIITA
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } min { $seconds } s

heat =
    .title = Corrida na masmorra
    .rules =
        Ache sua peça e corra atrás do ouro com as setas.
        Vence quem escapar primeiro com ouro suficiente. Depois, quem tiver mais.

creature =
    .fox = Raposa
    .toad = Sapo
    .kraken = Kraken
    .skull = Caveira
    .owl = Coruja
    .crab = Siri
    .rabbit = Coelho
    .unicorn = Unicórnio
    .bee = Abelha
    .whale = Baleia
    .mushroom = Cogumelo
    .zebra = Zebra
    .imp = Diabrete
    .dragon = Dragão
    .lion = Leão
    .alien = Alien
    .jack = Abóbora
    .hedgehog = Ouriço
    .vampire = Vampiro
    .quail = Codorna
    .penguin = Pinguim
    .butterfly = Borboleta
    .pig = Porquinho
    .cactus = Cacto
    .rainbow = Arco-íris

bot = Bot { $creature }
ownedProgram = Bot de { $owner }
namedProgram = { $name } (bot de { $owner })
program = Programa

button =
    .pickUp = Pegar
    .look = Ver
    .addBot = Pôr bot
    .removeBot = Tirar bot

setting =
    .race = Corrida
    .team = Em equipe
    .fog = névoa
    .noFog = sem névoa
    .classic = clássica
    .easy = bots fáceis
    .normal = bots normais
    .hard = bots difíceis
    .customMap = mapa próprio, fora do ranking

lobby =
    .race = { $gold ->
        [0] Chegue
       *[other] Junte **{ $gold } de ouro** e chegue
    } primeiro a uma saída. Todo mundo anda ao mesmo tempo.
    .team = Junte ouro com a equipe e escape antes que a masmorra desabe. Todo mundo anda ao mesmo tempo.
    .running = Com uma seta você **corre** até ter que decidir, pegando as moedas no caminho.
    .stepping = Cada seta dá um passo. Sobre uma moeda, toque em **Pegar**.
    .monster = Um monstro caça quem tem mais ouro e rouba quem alcança. Você corre mais rápido.
    .seats = { $taken } de { $capacity ->
        [one] { $capacity } lugar
       *[other] { $capacity } lugares
    }

goal =
    .race = { $target ->
        [0] Vence quem escapar primeiro.
       *[other] Vence quem escapar primeiro com **{ $target } de ouro**.
    }
    .ready = { $count ->
        [1] { $who } tem
       *[other] { $count } já têm
    } o ouro: **para a saída!**
    .team = Ouro para abrir as saídas: **{ $gold } de { $target }**.
    .exitsOpen = **Saídas abertas. Todo mundo para fora!**

deadline =
    .race = O tempo acaba em { $time }.
    .team = Tudo desaba em **{ $time }**.
    .paused = Tempo restante: { $time }.

monster =
    .asleep = O monstro acorda em { $wait }.
    .waiting = O monstro acordou e espera por ouro.
    .resting = O monstro descansa por { $wait }.
    .close = **O monstro está perto: corra!**
    .hunts = O monstro persegue { $who }
    .huntsYou = **O monstro está atrás de você!**
    .safe = Pegou { $who }! Trégua de { $wait }.
    .youAreSafe = Ele pegou você! Trégua de { $wait }.

findYourself = **Ver** acha sua peça.
others = e mais { $count }. **Ver** mostra sua peça e seu ouro.

purse =
    .plain = { $who } { $gold } de ouro
    .outOf = { $who } { $gold }/{ $target } de ouro

note =
    .out = escapou
    .kept = depois { $arrows }
    .hunted = na mira
    .safe = a salvo
    .needsExit = **falta escapar**
    .onCoin = **moeda: Pegar**
    .hitWall = bateu na parede
    .hitRaider = trombou em alguém
    .foundNothing = nada para pegar
    .outIn = escapou em { $time }
    .unranked = fora do ranking
    .quit = conta como desistência

news =
    .began = O portão se fecha com um estrondo. Valendo!
    .coinAppeared = Algo brilha no escuro: apareceu mais ouro.
    .exitsOpened = **Já tem ouro suficiente. Corra para uma saída!**
    .monsterWoke = O monstro acorda e caça quem tem mais ouro.
    .ended = A incursão acabou.

deed =
    .joined = { $who } entrou.
    .moved = { $who } deu um passo.
    .ran = { $who } correu.
    .caught = O monstro pegou { $who }, que deixou cair { $gold } de ouro.
    .pickedUp = { $who } pegou uma moeda e tem { $gold }.
    .escaped = { $who } escapou.
    .left = { $who } { $gold ->
        [0] saiu
        [one] saiu e largou { $gold } moeda
       *[other] saiu e largou { $gold } moedas
    }.
    .idled = { $who } { $gold ->
        [0] cochilou
        [one] cochilou, largou { $gold } moeda
       *[other] cochilou, largou { $gold } moedas
    } e saiu de maca.
    .hitWall = { $who } bateu na parede.
    .hitRaider = { $who } trombou em alguém.
    .foundNothing = { $who } não achou nada para pegar.
    .movedAside = { $who } levou um empurrão por bloquear o caminho.

verdict =
    .stopped = A incursão foi interrompida e não conta.
    .expired = As tochas se apagaram: ninguém voltou.
    .abandoned = Todo mundo saiu, e a masmorra fica com o ouro.
    .won = { $who } escapou em { $time } e venceu!
    .timeUp = O tempo acabou, e ninguém vence.
    .timeUpLed = O tempo acabou. { $who } { $others ->
        [0] vence
       *[other] e mais { $others } dividem a vitória
    }, com { $gold } de ouro!
    .allOut = O grupo escapou com { $gold } de ouro em { $time }!
    .someOut = A masmorra desabou. { $out } de { $party } { $out ->
        [one] escapou
       *[other] escaparam
    }.
    .nobodyOut = A masmorra desabou. Havia ouro suficiente, mas ninguém escapou.
    .fellShort = A masmorra desabou. Ouro reunido: **{ $gold } de { $target }**.

unrankedWin =
    .customMap = Vitória fora do ranking: o mapa é personalizado.
    .helped = Vitória fora do ranking: quem venceu tinha o próprio programa na incursão.
    .onlyPrograms = Vitória fora do ranking: programas não contam como rivais.

unrankedEscape =
    .late = A fuga fica fora do ranking para quem entrou depois.
    .cameBack = A fuga fica fora do ranking para quem saiu e voltou.
    .noRival = A fuga fica fora do ranking se mais ninguém da equipe jogou até o fim.
    .customMap = A fuga fica fora do ranking em mapa personalizado.
    .helped = A fuga fica fora do ranking para quem tinha o próprio programa na incursão.

order =
    .rule = No empate em ouro, valem os passos até uma saída: { $mark }
    .neverMoved = Sem sair do lugar: { $names }
    .own = Você ficou em { $place }.
    .unplaced = Você ficou sem posição, pois não jogou do começo ao fim.

leftEarly = Desistências: { $more ->
        [0] { $names }
       *[other] { $names } e mais { $more }
    }

key =
    .gold = ouro
    .exit = saída
    .unseen = inexplorado
    .monster = monstro
    .sleeper = monstro dormindo
    .wayOut = caminho da saída
    .offTheEdge = fora da vista: { $emoji }

alt =
    .lobby = { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    } no portão da masmorra.
    .map = Mapa da masmorra com { $coins ->
        [0] { $coins } moedas
        [one] { $coins } moeda
       *[other] { $coins } moedas
    } e { $exits ->
        [0] { $exits } saídas
        [one] { $exits } saída
       *[other] { $exits } saídas
    }.
    .raider = { $creature }: col. { $column }, linha { $row }.
    .monster = O monstro está acordado na linha { $row }, coluna { $column }.
    .sleeper = O monstro dorme na linha { $row }, coluna { $column }.
    .crowned = De coroa: { $creatures }.
    .closeUp = Sua peça de perto, { $creature }: coluna { $column }, linha { $row }. Caminhos livres: { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = O monstro está { $where }.

compass =
    .N = norte
    .S = sul
    .E = leste
    .W = oeste

controller =
    .still = Esta tela só muda quando você toca.
    .rival = Maior rival: { $purse }
    .you = Você é { $who }
    .youPlaced = Você é { $who }, em { $place }
    .out = { $who }, você escapou!
    .paused = Em pausa. Toque em um botão para seguir.
    .pausedUntilStep = Em pausa. Dê um passo para seguir.

holding =
    .race = Você tem **{ $gold } de ouro** e precisa de **mais { $needed }**.
    .team = Você tem **{ $gold } de ouro**, e o grupo precisa de **mais { $needed }**.
    .enough = Você tem **{ $gold } de ouro**. **Vá para uma saída!**

advice =
    .onCoin = Uma moeda! Toque em **Pegar**.
    .runOffCoin = Uma moeda! Pegue com qualquer seta.
    .kept = Ainda correndo. Depois: { $arrows }
    .onExit = Aqui é uma saída. Volte com ouro suficiente.
    .hitWall = Você bateu na parede.
    .hitRaider = Você trombou em alguém.
    .foundNothing = Não há nada para pegar.
    .movedAside = Você levou um empurrão por bloquear o caminho.
    .nearestCoin = Moeda próxima: { $where }.
    .nearestExit = Saída próxima: { $where }.
    .noCoin = Sem rota conhecida até uma moeda. Explore!
    .noExit = Sem rota conhecida até uma saída. Explore!

leg =
    .N = { $steps } ao norte
    .S = { $steps } ao sul
    .E = { $steps } a leste
    .W = { $steps } a oeste

whoYouAre = Você é { $who }, no lugar **{ $seat }**.

leaving =
    .askLoss = Sair da incursão? Conta como derrota.
    .askFree = Sair da incursão? Não conta como derrota.
    .dropsGold = Você vai largar { $gold } de ouro.
    .endsRaid = Mais ninguém está jogando, então a incursão acaba.

outside =
    .neverIn = Você não está nesta incursão. Toque em **Entrar** para jogar daqui.
    .dozedLoss = Você passou { $seconds } segundos sem agir e saiu de maca. É derrota.
    .dozedFree = Você passou { $seconds } segundos sem agir e saiu de maca. Não conta como derrota.
    .rejoinIn = A incursão continua. Em { $wait }, volte com **Entrar**, sem ouro e fora do ranking.
    .rejoin = A incursão continua. Volte com **Entrar**, sem ouro e fora do ranking.

farewell =
    .lobby = Você saiu do grupo.
    .loss = Você saiu da incursão. É derrota.
    .free = Você saiu da incursão. Não conta como derrota.

refusal =
    .over = Esta incursão acabou. Toque em **Revanche** ou use `/dungeon start`.
    .notStarted = A incursão não começou. Falta tocar em **Começar**.
    .started = A incursão já começou.
    .notSeated = Você não está nesta incursão. Primeiro toque em **Entrar**.
    .seated = Você já está nesta incursão.
    .alreadyOut = Você já escapou. A incursão acaba quando o resto escapar também.
    .noBots = Não há bot para tirar.
    .full = Masmorra lotada: só { $capacity ->
        [one] cabe { $capacity }
       *[other] cabem { $capacity }
    }. Entre se alguém sair, ou na próxima incursão.
    .tooManyPrograms = Cada pessoa pode trazer até { $limit } programas para uma incursão.

ranking =
    .rule = Maior nível; depois, mais corridas vencidas
    .howToJoin = Desafie um bot ou sua turma com `/dungeon start`.
    .races = nível { FIXED($rating) } · venceu { $wins } de { $races ->
        [one] { $races } corrida
       *[other] { $races } corridas
    }
    .teamEscapes = { $count ->
        [0] { $count } fugas
        [one] { $count } fuga
       *[other] { $count } fugas
    } em equipe
    .best = fuga em { $time }
    .classicBest = fuga em { $time } (clássica)
