OPENQASM 3.0;
// metadata: {"weight": -0.07956700495423823, "rounds": 2, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.4033482475752073) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(3.0655417312441675) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-2.2903483579338064) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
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
  cz _gate_q_5, _gate_q_2;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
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
  cz _gate_q_9, _gate_q_6;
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
gate walk_start _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  amplitudes _gate_q_0, _gate_q_1;
  qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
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
gate gradient_rotation_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  sdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_6;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_1, _gate_q_5;
  cx _gate_q_7, _gate_q_1;
  logical_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  cx _gate_q_2, _gate_q_6;
  cx _gate_q_8, _gate_q_6;
  cx _gate_q_7, _gate_q_8;
  erase_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_5;
  cx _gate_q_7, _gate_q_1;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_3, _gate_q_6;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_4;
  h _gate_q_3;
  s _gate_q_3;
}
gate lookup_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_3 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation_dg _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_3 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate multiplexed_ry_3 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate qrom_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  lookup_rotation_3 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  multiplexed_ry_3 _gate_q_1;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate zero_flip _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
}
gate multiplexed_ry_4 _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate lookup_rotation_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_3 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_3 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate qrom_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_4 _gate_q_1;
  lookup_rotation_4 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  qrom_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  qrom_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_rotation_5 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  gradient_rotation_dg _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate lookup_rotation_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation_dg _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate qrom_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation_5 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  lookup_rotation_6 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
gate reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  qrom_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  ry(-1.5707963267948966) _gate_q_3;
  zero_flip _gate_q_2, _gate_q_3;
  ry(1.5707963267948966) _gate_q_3;
  qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate walk_round _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  reflection _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1 {
  ry(-2.356194490192345) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974485) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_6 _gate_q_0 {
  ry(-0.7853981633974482) _gate_q_0;
}
gate amplitudes_dg _gate_q_0, _gate_q_1 {
  multiplexed_ry_5 _gate_q_1, _gate_q_0;
  multiplexed_ry_6 _gate_q_1;
}
gate multiplexed_ry_7 _gate_q_0 {
  ry(0.7853981633974482) _gate_q_0;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(2.356194490192345) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974485) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_7 _gate_q_1;
  multiplexed_ry_8 _gate_q_1, _gate_q_0;
}
gate reflection_3 _gate_q_0, _gate_q_1 {
  amplitudes_dg _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  amplitudes_2 _gate_q_0, _gate_q_1;
}
gate walk_readout _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  reflection_3 _gate_q_0, _gate_q_1;
  h _gate_q_0;
  h _gate_q_2;
  h _gate_q_3;
}
bit[1] sign;
bit[2] component;
bit[1] elsewhere;
qubit[2] index;
qubit[2] feature;
qubit[11] work;
walk_start index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
for int[64] _ in [0:1] {
  walk_round index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
}
walk_readout index[0], index[1], feature[0], feature[1];
sign[0] = measure index[0];
component[0] = measure feature[0];
component[1] = measure feature[1];
elsewhere[0] = measure index[1];
gphase(3.141592653589793);
