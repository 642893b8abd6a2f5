recapTitle = { $game }, { DATE($date) }
podiumTitle =
    .week = 🏆 Semana del { DATE($date) }
    .month = 🏆 Temporada de { MONTH($date) }
more = …y { $people } más.
streak = 🔥 Racha del servidor: **{ $days ->
        [one] { FIXED($days) } día
       *[other] { FIXED($days) } días
    }**. Juega hoy para mantenerla.
streakBegun = 🔥 Juega hoy y el servidor llevará dos días seguidos.
waiting = Empieza un nuevo día, y pediste que te avisara.
champion =
    .week = 👑 **{ $who }** se lleva la corona. Empieza una nueva semana.
    .month = 👑 **{ $who }** se lleva la corona del mes. Empieza una nueva temporada.
crownPassed = 👑 La corona pasa a **{ $names }**.
sharedTitle =
    .week = 👑 La corona se comparte. Empieza una nueva semana.
    .month = 👑 La corona se comparte. Empieza una nueva temporada.
leaderboardButton =
    .week = Así va la semana
    .month = Este mes hasta ahora
    .all = Clasificación
playButton = Jugar

remindButton =
    .on = Avísame
    .off = Sin avisos

auditReason =
    .giveRole = Ganó la corona de la semana
    .takeRole = Ya no tiene la corona de la semana

remindDescription = Activa o desactiva el aviso del resumen de cada mañana
remindTitle = 🔔 Recordatorio matutino

reminder =
    .on = 🔔 Mientras juegues, te aviso con cada resumen en { $channel }. Quitar: `/remind`.
    .off = 🔕 No te avisaré con los resúmenes de { $channel }.
    .lapsed = 💤 Tus avisos están en pausa hasta que termines otra partida.
    .noDaily = 🔕 No aviso a nadie mientras la búsqueda diaria esté desactivada.

noRecaps = Este servidor no publica resúmenes. La moderación puede activarlos en `/settings` › **{ $page }**.
button = Ritual
title = 📅 Ritual diario
summaryOn = **Ritual diario:** { $parts } (zona: { $zone })
summaryOff = **Ritual diario:** desactivado (zona: { $zone })
zone = **Zona horaria:** { $zone }. El día termina en { $wait }.
channelOn = **Anuncios:** { $channel } · { $time }
channelOff = **Anuncios:** desactivados
roleOn = **Rol de la corona:** { $role }
roleHeld = **Rol de la corona:** { $role }, entregado a { $who }
roleOff = **Rol de la corona:** desactivado
about = Hay un resumen cada día, y un podio cada semana y cada mes. El rol es para quien sumó más puntos la semana anterior.
channelMenu = Canal de anuncios (vacío: desactivado)
roleMenu = Rol de la corona (vacío: desactivado)
createRoleButton = Crear el rol de la corona
ownRoleName = Corona de Goldhall
zoneButton = Zona
hourButton = Hora
askHour = ¿A qué hora publico el resumen y entrego la corona? Hasta entonces, la búsqueda de ayer cuenta para ayer.
checkButton = Comprobar

done =
    .zone = Zona horaria guardada.
    .channel = Canal guardado.
    .role = Rol guardado.
    .check = Comprobado de nuevo.
    .hour = Hora guardada.

notMember = No soy miembro de este servidor. Invítame de nuevo, con el bot incluido.

channelTrouble =
    .gone = Se eliminó el canal de anuncios.
    .shutOut = Necesito Ver canal y Enviar mensajes en { $channel }.

roleTrouble =
    .gone = Se eliminó el rol de la corona.
    .everyone = Todo el mundo tiene ya ese rol. Deja que cree uno para la corona.
    .managed = { $role } es de un bot o una integración, así que nadie puede darlo.
    .powerful = { $role } ahora tiene un permiso de moderación, así que no puede ser un premio.
    .unchecked = No veo todos los canales, así que no puedo comprobar que { $role } no tenga permisos de moderación. Deja que cree yo un rol.
    .noPermission = Para dar { $role }, mi rol necesita Gestionar roles, en Ajustes del servidor.
    .needsTwoFactor = Este servidor exige autenticación en dos pasos para moderar, así que quien posee el bot debe activarla en su cuenta de Discord.
    .aboveBot = Para dar { $role }, mi rol debe estar por encima, en Ajustes del servidor.

createNeedsPermission = Para crear un rol, mi rol necesita Gestionar roles, en Ajustes del servidor.
createRefused = Discord no me ha dejado crear un rol. Un servidor puede tener 250 como máximo.
notAllowed = Necesitas Gestionar roles para cambiar el rol de la corona.
aboveYou = Solo puedes dar o quitar roles por debajo del tuyo más alto, y { $role } no lo está.
hasPower = { $role } tiene { $power }. Un premio no debe dar permisos de moderación.
hasPowerIn = { $role } tiene { $power } en { $channel }. Un premio no debe dar permisos de moderación.
absent = { $who } { $people ->
        [one] ganó, pero dejó el servidor y no recibió
       *[other] ganaron, pero dejaron el servidor y no recibieron
    } el rol.
stuck = No se me permitió quitar { $role } a { $who }.
halted = Esa parte queda en espera hasta que lo arregles y pulses **Comprobar**.

power =
    .Administrator = Administrador
    .ManageGuild = Gestionar servidor
    .ManageRoles = Gestionar roles
    .ManageChannels = Gestionar canales
    .BanMembers = Banear miembros
    .KickMembers = Expulsar miembros
    .ModerateMembers = Aislar temporalmente a miembros
    .ManageMessages = Gestionar mensajes
    .ManageThreads = Gestionar hilos
    .ManageNicknames = Gestionar apodos
    .ManageWebhooks = Gestionar webhooks
    .ManageGuildExpressions = Gestionar expresiones
    .ManageEvents = Gestionar eventos
    .MuteMembers = Silenciar miembros
    .DeafenMembers = Ensordecer miembros
    .MoveMembers = Mover miembros
    .MentionEveryone = Mencionar a todos
    .PinMessages = Fijar mensajes
    .BypassSlowmode = Omitir el modo pausado
    .ViewAuditLog = Ver el registro de auditoría
    .ViewGuildInsights = Ver información del servidor
    .ViewCreatorMonetizationAnalytics = Ver información de suscripciones del servidor

zoneTitle = 🕛 Zona horaria
askRegion = **1 de 3.** ¿Dónde está la mayoría de la gente de este servidor?
askClock = **2 de 3.** ¿Qué hora es allí ahora?
askCity = **3 de 3.** Elige la ciudad más cercana, del mismo país si la hay, para que el horario de verano coincida.
aboutZones = Los días y las semanas cambian a la medianoche de esta zona. Cambiarla nunca acorta el día de hoy ni rompe rachas.
utc = UTC
regionMenu = Parte del mundo
clockMenu = La hora de allí
cityMenu = Ciudad
cityRange = De { $first } a { $last }

region =
    .africa = África
    .americas = América
    .asia = Asia y Oriente Medio
    .europe = Europa
    .pacific = Australia y el Pacífico
    .oceans = Atlántico, Índico y Antártida
