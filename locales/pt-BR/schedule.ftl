heading = 🎉 **Noite de jogos** · { $time }
rounds = { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
teams = { $teams } equipes
weekly = toda semana
signedUp = Inscrições: **{ $count }**
promise = Dez minutos antes, a mesa abre aqui e eu aviso quem se inscreveu.
inButton = Eu vou
outButton = Não vou
closed =
    .opened = A mesa já abriu. Enquanto a noite durar, `/night show` a encontra.
    .cancelled = Foi cancelada.
    .skipped = Não deu para começar na hora, então ela não aconteceu.
    .otherWeeks = As outras semanas seguem como planejado.
ping = 🎉 A mesa da noite de jogos está aberta. Toque em **Entrar** para jogar.
eventText = Jogos para todo mundo, em { $channel }. A mesa abre dez minutos antes: toque em Entrar por lá.

youAreIn = ✅ Presença confirmada para { $time }. Eu aviso quando a mesa abrir.
youAreOut = Você saiu da lista e não vai receber o aviso.
alreadyOpen = A mesa dessa noite já abriu. `/night show` em { $channel } a traz de volta, com **Entrar**.
gone = Essa noite acabou ou foi cancelada. `/night list` mostra as próximas.

none = Não há noites agendadas. A moderação pode agendar uma com `/night schedule`.
signedUpWithYou = Inscrições: **{ $count }**, incluindo a sua
wasShutOut = Não consegui postar lá o último convite. Confira minhas permissões lá, e se não é um tópico trancado.
inNextButton = Vou na primeira
cancelMenu = Cancelar uma noite
keepButton = Manter
askCancel = Cancelar esta noite de jogos?
askCancelWeekly = Cancelar esta noite de jogos e as de todas as semanas seguintes?
cancelled = ✅ Cancelada.
laterWeeksCancelled = ✅ As semanas seguintes foram canceladas.
tooLateToCancel = A mesa dessa noite já abriu. `/night end` em { $channel } a cancela.
done = ✅ Agendada para **{ $time }** em { $channel }.
isPrivate = 🔒 Ela é privada: só aparece na lista de lá, e não entre os eventos do servidor.
toMakePublic = Para mostrá-la a todos, cancele e agende com `public: True`.
inMorning = Isso é de manhã. Se você quis dizer à tarde ou à noite, cancele e escreva o horário como { $time }.
inUtc = O fuso horário deste servidor é UTC. Se estiver errado, cancele a noite e escolha antes o fuso em `/settings` › **{ $page }**.

refusal =
    .badDay = Não entendi “{ $typed }” como dia. Tente sexta-feira, hoje, amanhã ou uma data como 2031-03-14.
    .badTime = Não entendi “{ $typed }” como horário. Tente 20:00, 8pm, 20.00 ou 20h.
    .past = Esse horário já passou. Horário atual no fuso do servidor ({ $zone }): { $now }.
    .tooFar = Dá para agendar uma noite com no máximo um ano de antecedência.
    .twice = Já tem uma noite agendada lá nesse horário. Veja em `/night list`.
    .tooMany = Um servidor pode ter até { $most } noites agendadas. Cancele uma em `/night list` primeiro.
    .noGamesThere = Jogos não são permitidos em { $channel }. Escolha outro canal ou permita esse em `/settings`.
    .notYourChannel = Você não pode postar em { $channel }, então não pode agendar uma noite lá.
    .shutOut = Não consigo postar em { $channel }. Preciso de **Ver canal** e **Enviar mensagens** lá.
