OPENQASM 3.0;
// metadata: {"exponents": [1.0, 1.0], "classes": ["-1", "1"]}
include "stdgates.inc";
gate phase_gradient _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
  z _gate_q_2;
  s _gate_q_1;
  t _gate_q_0;
}
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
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
gate lookup_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate phase_gradient_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  tdg _gate_q_0;
  sdg _gate_q_1;
  z _gate_q_2;
  h _gate_q_2;
  h _gate_q_1;
  h _gate_q_0;
}
gate qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  lookup_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate pair_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate norm_evolution _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  s _gate_q_1;
  pair_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  sdg _gate_q_1;
}
gate norm_estimation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  x _gate_q_0;
  h _gate_q_0;
  norm_evolution _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
}
gate lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_2 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_2 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cz _gate_q_5, _gate_q_3;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_3;
  cz _gate_q_5, _gate_q_4;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate lookup_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate qrom_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  phase_gradient _gate_q_3, _gate_q_4, _gate_q_5;
  lookup_rotation_2 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
  lookup_rotation_3 _gate_q_2, _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
  phase_gradient_dg _gate_q_3, _gate_q_4, _gate_q_5;
}
gate pair_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  qrom_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
}
gate swap_test _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_2;
  h _gate_q_0;
}
gate distance _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  norm_estimation _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  h _gate_q_3;
  pair_loader_2 _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  swap_test _gate_q_0, _gate_q_1, _gate_q_3;
}
bit[1] outcome;
qubit[1] test;
qubit[1] norm;
qubit[1] flag;
qubit[1] branch;
qubit[2] feature;
qubit[8] work;
distance test[0], norm[0], flag[0], branch[0], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7];
outcome[0] = measure test[0];
