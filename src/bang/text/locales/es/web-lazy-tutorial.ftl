### Traducción del inglés, hecha por un modelo (model-made).

tutorial-title = Partida guiada
tutorial-progress = Paso { $step } de { $steps }
tutorial-next = Siguiente
tutorial-leave = Salir
tutorial-nudge-read = Aún no: primero elige Siguiente.
tutorial-nudge-move = Esta vez no: sigue la flecha.
tutorial-nudge-call = Aún no: primero toca a un jugador.
tutorial-wrong-call-outlaw =
    { $seat ->
        [0] ¡Pero si eres tú! ¿Quién te disparó?
        [1] Slab no ha disparado a nadie. ¿Quién te disparó?
        [3] Janet disparó a Rose, no a ti. Prueba otra vez.
       *[other] Willy era uno. ¿Quién más te disparó?
    }
tutorial-wrong-call-deputy =
    { $seat ->
        [0] ¡Pero si eres tú! ¿Quién se puso de tu lado?
        [1] Slab no ha ayudado. ¿Quién disparó a tu enemiga?
        [2] Rose te disparó. ¿Quién le disparó a ella?
       *[other] Willy era un Forajido. ¿Quién disparó a Rose?
    }
tutorial-step-sheriff = Llegas al pueblo: eres el Sheriff, el único rol que todos ven.
tutorial-step-outlaws = Dos de estos cuatro desconocidos son Forajidos en secreto, y ganan si tú caes.
tutorial-step-others = Uno es tu Alguacil, que gana contigo, y otro es el Renegado, que quiere ser el último en pie.
tutorial-step-goal = Ganas cuando los dos Forajidos y el Renegado quedan fuera.
tutorial-step-life = Las balas son vidas, y la pelea ya empezó: te quedan 3 de 5.
tutorial-step-willy = Ahí viene Willy the Kid…
tutorial-step-dodge = Un BANG! le cuesta 1 vida a su objetivo: evita el de Willy jugando tu ¡Fallaste!
tutorial-step-dodged = ¡Esquivado!
tutorial-step-hit = Cada personaje tiene una habilidad, y la de Willy es volver a disparar: sin más ¡Fallaste!, recibe el disparo.
tutorial-step-ouch = ¡Ay!
tutorial-step-shoot = Tu turno empieza con dos cartas nuevas; ahora contraataca: toca un BANG! y luego a Willy.
tutorial-step-reward = Quien cae revela su rol: Willy era un Forajido, y acabar con uno te da tres cartas.
tutorial-step-beer = Juega las cartas que quieras, empezando por una Cerveza para recuperar 1 vida.
tutorial-step-barrel = Las cartas azules se quedan en mesa y siguen activas: baja un Barril para cubrirte.
tutorial-step-one-bang = Solo puedes jugar un BANG! por turno, así que termina aquí el tuyo.
tutorial-step-limit = Solo puedes conservar tantas cartas como vidas tienes, o sea 3: descarta el Barril que sobra.
tutorial-step-watch = Ahora mira quién dispara a quién: así es como se delatan los roles.
tutorial-step-watching = Fíjate bien…
tutorial-step-check = Rose te dispara: usa tu Barril para una prueba. Se destapa la primera carta del mazo, y si es de corazones te salvas.
tutorial-step-heart = Corazones: Rose falla, y conservas tu Barril y tu ¡Fallaste!
tutorial-step-janet = Slab solo encendió la Dinamita, Rose te disparó, y luego Janet disparó a Rose.
tutorial-step-call-outlaw = Tú decides, Sheriff: toca a quien tiene que ser el segundo Forajido.
tutorial-step-call-deputy = Bien visto; ahora toca a quien actúa como tu Alguacil.
tutorial-step-called = ¡Otro acierto!
tutorial-step-aim = Ataca a tu sospechosa: toca un BANG! y luego a Rose.
tutorial-step-distance = Demasiado lejos: Rose está a dos asientos, a distancia 2, y tu Colt solo llega a 1.
tutorial-step-weapon = Un arma te da más alcance: baja la Schofield, que llega a 2.
tutorial-step-in-range = Ahora Rose está a tu alcance: dispárale.
tutorial-step-fired = ¡Bang!
tutorial-step-jail = La Cárcel funciona a cualquier distancia y puede costar el turno: encierra a Rose.
tutorial-step-fuse = Termina tu turno, y no pierdas de vista la Dinamita de Slab.
tutorial-step-dynamite = La Dinamita explota y quita 3 vidas si sale del 2 al 9 de picas, ¡y Slab destapó el 5!
tutorial-step-blast = Solo una Cerveza podría salvarlo…
tutorial-step-renegade = Así que Slab era el Renegado, agazapado mientras los demás peleaban.
tutorial-step-jailed = Rose necesitaba corazones para salir de la Cárcel, pero salieron tréboles y pierde el turno.
tutorial-step-nearly = Janet te deja el último disparo…
tutorial-step-finish = Queda un Forajido, con una sola bala: ya sabes qué hacer, Sheriff.
tutorial-step-won = Los descubriste y ganaste; en una partida de verdad puede tocarte cualquier rol.
