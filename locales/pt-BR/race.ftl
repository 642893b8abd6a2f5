title = Corrida do ouro
pitch = Até 100 atrás de um só pote de ouro.

inTwoLines =
    Abra seu tabuleiro e adivinhe onde está o ouro. O detector diz se você está perto.
    Acaba pouco depois do primeiro achado. Vence quem usar menos palpites, depois menos tempo.

button =
    .open = Abrir meu tabuleiro
    .back = Voltar ao tabuleiro

tries = { $tries ->
        [0] { $tries } palpites
        [one] { $tries } palpite
       *[other] { $tries } palpites
    }
seconds = { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
time = { FIXED($seconds, digits: 1) } s
kind = { $difficulty } · salas de 0 a { $most } · { tries } por pessoa

lobby =
    .rules = Um pote de ouro e **{ $time }** no relógio. Cada pessoa caça em um tabuleiro privado. Vence quem usar menos palpites; o tempo e o sinal desempatam.
    .seats = Participantes ({ $count } de { $most }):
    .hostStarts = 👉 Quem falta pode **Entrar**. { $who } toca em **Começar**, com ou sem turma.
    .anyoneStarts = 👉 Quem falta pode **Entrar**. Qualquer participante pode **Começar**.
    .closed = Esta corrida fechou antes de começar.

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } esgotou os palpites
    .noGuess = · nenhum palpite
    .left = · saiu

news =
    .leader = 💰 { $who } { $others ->
        [0] achou em **{ tries }**
       *[other] lidera: **{ tries }** (+{ $others } com ouro)
    }
    .warmest = 🌡️ { $who } está mais perto

clock =
    .shared = ⏳ **{ $seconds ->
        [1] Falta
       *[other] Faltam
    } { seconds }.** Abra seu tabuleiro!
    .lastCall = ⏳ **Última chamada:** acaba em { seconds } se ninguém jogar.
    .own = ⏳ Você tem **{ seconds }** e **{ tries }**
    .ownLastCall = ⏳ **Jogue já!** Senão, acaba em { seconds }.

own =
    .title = 🏁 Seu tabuleiro: letra { $letter }
    .found = 🎉 **Você achou** em { tries } e { time }!
    .outOfTries = 💨 **Acabaram os palpites.** O ouro aparece no fim.
    .now = Por enquanto, você está em { $place }.
    .waiting = Ainda caçando: { $hunting }, a { seconds } do fim.
    .placed = Com a letra `{ $letter }`, você ficou em **{ $place }º** de { $racers }.

triesLeft = { $tries ->
        [0] restam { $tries }
        [one] resta { $tries }
       *[other] restam { $tries }
    }

placed =
    .found = { tries } · { time }
    .missed = a { $away ->
        [one] { $away } sala
       *[other] { $away } salas
    } · { FIXED($signal, digits: 1) }

verdict =
    .found = { $others ->
        [0] 🏆 { $who } vence, em **{ tries }** e { time }!
       *[other] 🏆 { $who } e mais { $others } dividem a vitória, em **{ tries }**!
    }
    .warmest = 🏆 Ninguém achou. { $who } { $others ->
        [0] chegou mais perto e vence
       *[other] e mais { $others } chegaram mais perto e dividem a vitória
    }!
    .stayed = 🏆 De quem ficou, { $who } { $others ->
        [0] chegou mais perto e vence
       *[other] e mais { $others } chegaram mais perto e dividem a vitória
    }!
    .nobody = 💨 **PUF! O ouro sumiu!**
    .abandoned = 🏳️ Todo mundo saiu da corrida.
    .stopped = 🛑 Esta corrida foi interrompida.

goldWasAt = O ouro estava em **{ $room }**.
key = Uma barra por palpite: quanto mais alta, mais perto.
practice = Sem rivais, é treino, fora do ranking.

alt =
    .track = Participantes em uma pista que vai do gelo ao pote de ouro. Acharam: { $found }. Ainda caçando: { $hunting }.
    .finish = O ouro estava em { $room }. Fileiras de barras mostram o quanto os palpites dos melhores chegaram perto. Acharam: { $found } de { $racers }.

refusal =
    .underWay = Esta corrida está rolando. Acaba em até { $wait }, e você pode entrar na próxima.
    .done = Sua caçada terminou e entra na classificação. A corrida acaba quando o resto terminar.
    .timeUp = O tempo acabou, então esse palpite não valeu.
    .stillHunting = Isso fica para quando sua caçada acabar.
    .didNotRace = Você não estava nesta corrida. Dá para entrar na próxima.

justOver = A corrida acabou agora, e o palpite não valeu. `/gold start` começa uma caçada.

leaving =
    .askLoss = Desistir da corrida? Conta como derrota, e não dá para voltar.
    .askFree = Desistir da corrida? Não custa nada, mas não dá para voltar.
    .done = Você saiu da corrida.

ranking =
    .rule = Mais vitórias; depois, mais rivais superados
    .howToJoin = Termine uma `/gold race` contra alguém para entrar.
    .line = **{ $wins ->
        [0] { FIXED($wins) } vitórias
        [one] { FIXED($wins) } vitória
       *[other] { FIXED($wins) } vitórias
    }** em { $races ->
        [one] { FIXED($races) } corrida
       *[other] { FIXED($races) } corridas
    }, superou { FIXED($beaten) }

help =
    .heading = A corrida do ouro
    .text = `/gold race` reúne até 100 pessoas, que caçam o mesmo pote por até 3 minutos de verdade, cada uma em um tabuleiro privado com 20 palpites. A corrida acaba pouco depois de alguém achar o ouro. Vence quem usar menos palpites e, depois, menos tempo; quem não acha fica na ordem do melhor sinal. Durante a corrida, `/gold guess`, `show` e `quit` valem para ela.
    .button = Abrir uma corrida

command =
    .race = Dispute um pote de ouro com o canal, contra o relógio
    .difficulty = O tamanho do prédio (padrão: médio)
