### Traducción del inglés, hecha por un modelo (model-made).

name-turn = Turno
help-turn = Roba 2 cartas, juega las que quieras y descarta hasta no tener más cartas que vidas. Solo puedes jugar un BANG! por turno.
name-distance = Distancia
help-distance = Cuenta los asientos por el lado más corto, sin los eliminados. El Mustang suma 1 a la distancia y la Mira resta 1.
name-range = Alcance
help-range = Hasta dónde llegan tus BANG!: 1 con el Colt que todos tienen o, si no, el alcance de tu arma. Un arma nueva sustituye a la anterior.
name-life = Vidas
help-life = Cada bala es 1 vida. Sin ninguna quedas fuera y se revela tu rol, salvo que la Cerveza te devuelva a 1 en el acto.
name-table = Cartas en mesa
help-table = Las cartas azules se quedan delante de ti y siguen activas, pero nunca dos del mismo nombre. Las marrones actúan una vez y se descartan.
name-green-cards = Cartas verdes
help-green-cards = Se bajan delante de ti, donde esperan a que acabe ese turno. Al usarlas se descartan. Te las pueden quitar como las azules.
name-costs = Pagos
help-costs = Si una carta o un poder exige un pago, primero eliges el objetivo. Luego eliges con qué cartas de la mano pagas, y estas no tienen efecto.
name-events = Eventos
help-events = Desde la segunda ronda, cada turno del Sheriff (con tres jugadores, del Alguacil) empieza con un evento nuevo, que rige para todos esa ronda. El siguiente está a la vista, y el último dura hasta el final.
name-three-players = Tres jugadores
help-three-players = No hay Sheriff y los roles están a la vista. Empieza el Alguacil, que persigue al Renegado, que persigue al Forajido, que persigue al Alguacil. Si eliminas tú a tu presa, ganas en el acto; tras cualquier otra eliminación gana el último en pie. Eliminar a cualquiera da 3 cartas.
name-eight-players = Ocho jugadores
help-eight-players = Un Sheriff, 2 Alguaciles, 3 Forajidos y 2 Renegados. Cada Renegado juega por su cuenta, y solo gana si es el último en pie.
