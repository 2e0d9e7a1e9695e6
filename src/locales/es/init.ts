import { init as english } from "../en/init.ts";

export const init: Record<keyof typeof english, string> = {
  "init.kind": "¿Quién va a usar el bot?",
  "init.kind.course": "un curso: muchos grupos y ejecuciones cortas",
  "init.kind.lab": "un laboratorio: ejecuciones largas y datos que se conservan",
  "init.features.lab": "¿Pueden los miembros abrir shells y aplicar manifiestos (dev, exec, apply)? [S/n]",
  "init.rules": "Ahora, las reglas de uso y el almacenamiento. Puedes cambiarlos después en la configuración.",
  "init.gpus": "¿Cuántas GPU puede ocupar un grupo a la vez? [{usual}]",
  "init.longest.course": "¿Cuánto puede durar una ejecución como máximo? [{usual}]",
  "init.longest.lab": "¿Cuánto puede durar una ejecución antes de tener que guardar y esperar otro turno? [{usual}]",
  "init.quietHours": "¿Hay un horario en el que no debe ejecutarse nada, como 23:00-07:00? [none]",
  "init.storage":
    "¿Qué tamaño tendrá el volumen de cada grupo para datos y checkpoints? Indica uno, como 50Gi, o none. [{usual}]",
  "init.classes": "¿Qué StorageClass tendrán los volúmenes? El clúster de {server} tiene estas:",
  "init.class.shared": "todos los nodos pueden montarla",
  "init.class.oneNode": "un solo nodo a la vez",
  "init.class.unknown": "no sé cuántos nodos pueden montarla",
  "init.classesUnseen":
    "No pude listar las StorageClasses del clúster. Elige una que todos los nodos puedan montar, como NFS.",
  "init.className": "¿Qué StorageClass? [la predeterminada del clúster]",
  "init.noClasses":
    "El clúster de {server} no tiene ninguna StorageClass, así que omito el almacenamiento. Cuando tenga una, o hayas creado un claim, define `storage` en la configuración.",
  "init.oneNode":
    "`{name}` ata el volumen de un grupo a un nodo, así que sus ejecuciones pueden quedar esperándolo aunque haya otras GPU libres. Si tienes varios nodos con GPU, conviene una clase como NFS.",
  "init.noVolume": "sin volumen por ahora",
};
