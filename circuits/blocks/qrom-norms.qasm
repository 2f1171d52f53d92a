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
gate multiplexed_ry _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_2;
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
gate qrom_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry _gate_q_1;
  lookup_rotation _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
qubit[2] index;
qubit[8] work;
qrom_norms index[0], index[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7];
