OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate rccx _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
}
gate logical_and _gate_q_0, _gate_q_1, _gate_q_2 {
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
  sdg _gate_q_2;
}
gate erase_and _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
}
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  logical_and _gate_q_0, _gate_q_3, _gate_q_6;
  cx _gate_q_6, _gate_q_3;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_7, _gate_q_4;
  logical_and _gate_q_0, _gate_q_5, _gate_q_8;
  cx _gate_q_8, _gate_q_5;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_3;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_6;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
  erase_and _gate_q_2, _gate_q_1, _gate_q_9;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_3;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
  cz _gate_q_9, _gate_q_7;
  cz _gate_q_9, _gate_q_8;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_7;
  cz _gate_q_9, _gate_q_8;
  erase_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_8, _gate_q_5;
  erase_and _gate_q_0, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_4;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_6, _gate_q_3;
  erase_and _gate_q_0, _gate_q_3, _gate_q_6;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
}
gate erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
qubit[3] address;
qubit[3] bus;
qubit[4] work;
lookup address[0], address[1], address[2], bus[0], bus[1], bus[2], work[0], work[1], work[2], work[3];
erase_lookup address[0], address[1], address[2], bus[0], bus[1], bus[2], work[0], work[1], work[2], work[3];
