heading = 🎉 **Noche de juegos** · { $time }
rounds = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
teams = { $teams } equipos
weekly = cada semana
signedUp = En la lista: **{ $count }**
promise = Diez minutos antes se abre aquí la mesa y aviso a quienes se apuntaron.
inButton = Me apunto
outButton = No voy
closed =
    .opened = Su mesa ya se abrió. Mientras dure la noche, `/night show` la encuentra.
    .cancelled = Se canceló.
    .skipped = No pudo empezar a su hora, así que no se jugó.
    .otherWeeks = Las demás semanas siguen según lo previsto.
ping = 🎉 Ya está abierta la mesa de la noche de juegos. Pulsa **Unirme** para jugar.
eventText = Juegos para todo el mundo, en { $channel }. La mesa abre diez minutos antes: pulsa Unirme allí.

youAreIn = ✅ Te apuntaste para el { $time }. Te avisaré cuando abra la mesa.
youAreOut = Ya no estás en la lista y no recibirás el aviso.
alreadyOpen = La mesa de esa noche ya se abrió. `/night show` en { $channel } la trae, con **Unirme**.
gone = Esa noche terminó o se canceló. `/night list` muestra las próximas.

none = No hay noches programadas. La moderación puede programar una con `/night schedule`.
signedUpWithYou = En la lista: **{ $count }**, contigo
wasShutOut = No pude publicar allí la última invitación. Revisa mis permisos allí, y que no sea un hilo bloqueado.
inNextButton = Me apunto a la primera
cancelMenu = Cancelar una noche
keepButton = Mantenerla
askCancel = ¿Cancelar esta noche de juegos?
askCancelWeekly = ¿Cancelar esta noche de juegos y las de todas las semanas siguientes?
cancelled = ✅ Cancelada.
laterWeeksCancelled = ✅ Las semanas siguientes quedan canceladas.
tooLateToCancel = La mesa de esa noche ya se abrió. `/night end` en { $channel } la cancela.
done = ✅ Programada para el **{ $time }** en { $channel }.
isPrivate = 🔒 Es privada: solo aparece allí, y no entre los eventos del servidor.
toMakePublic = Para mostrarla a todos, cancélala y prográmala con `public: True`.
inMorning = Eso es por la mañana. Si querías decir por la tarde o la noche, cancélala y escribe la hora como { $time }.
inUtc = La zona horaria de este servidor es UTC. Si no es la correcta, cancela la noche y elige antes la zona en `/settings` › **{ $page }**.

refusal =
    .badDay = No entiendo «{ $typed }» como día. Prueba con viernes, hoy, mañana o una fecha como 2031-03-14.
    .badTime = No entiendo «{ $typed }» como hora. Prueba con 20:00, 8pm, 20.00 o 20h.
    .past = Esa hora ya pasó. Hora actual en la zona del servidor ({ $zone }): { $now }.
    .tooFar = Una noche se puede programar con un año de antelación como máximo.
    .twice = Ya hay una noche programada allí a esa hora. Puedes verla en `/night list`.
    .tooMany = Un servidor puede tener hasta { $most } noches programadas. Cancela antes una en `/night list`.
    .noGamesThere = No se permite jugar en { $channel }. Elige otro canal o permítelo en `/settings`.
    .notYourChannel = No puedes publicar en { $channel }, así que no puedes programar una noche allí.
    .shutOut = No puedo publicar en { $channel }. Allí necesito **Ver canal** y **Enviar mensajes**.
