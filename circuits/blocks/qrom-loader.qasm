OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate phase_gradient _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
  z _gate_q_2;
  s _gate_q_1;
  t _gate_q_0;
}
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
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate gradient_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  sdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_6;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_7, _gate_q_1;
  cx _gate_q_7, _gate_q_5;
  logical_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  cx _gate_q_8, _gate_q_6;
  cx _gate_q_2, _gate_q_6;
  cx _gate_q_7, _gate_q_8;
  erase_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_1;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_0, _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_6;
  h _gate_q_3;
  s _gate_q_3;
}
gate erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate lookup_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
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
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_3;
  cz _gate_q_9, _gate_q_6;
  cz _gate_q_9, _gate_q_7;
  erase_and _gate_q_2, _gate_q_1, _gate_q_9;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_5;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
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
gate erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  gradient_rotation _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate phase_gradient_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  tdg _gate_q_0;
  sdg _gate_q_1;
  z _gate_q_2;
  h _gate_q_2;
  h _gate_q_1;
  h _gate_q_0;
}
gate qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  lookup_rotation_2 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
qubit[2] index;
qubit[2] feature;
qubit[10] work;
qrom_row_loader index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9];
