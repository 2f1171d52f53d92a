OPENQASM 3.0;
// metadata: {"scale": 1.9968867777469783, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(0.12644403939425145) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(2.3670986147817077) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.30916770577839503) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate flat_clock _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.2280000000000002) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.6226049867319696) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5674026564041363) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.9616825130998349) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-2.4560000000000004) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.2452099734639392) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1348053128082727) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.9233650261996698) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-4.912000000000001) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(2.4904199469278785) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(2.2696106256165454) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(3.8467300523993395) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate qft _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  cp(1.5707963267948966) _gate_q_2, _gate_q_1;
  cp(0.7853981633974483) _gate_q_2, _gate_q_0;
  h _gate_q_1;
  cp(1.5707963267948966) _gate_q_1, _gate_q_0;
  h _gate_q_0;
  swap _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.32952942326010737) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.44681657374501627) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.12540685379270664) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.4340252309038818) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-1.099076658111016) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.22502864329717057) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.573832457275228) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.15869052079007961) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate fitted_reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate qft_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  swap _gate_q_0, _gate_q_2;
  h _gate_q_0;
  cp(-1.5707963267948966) _gate_q_1, _gate_q_0;
  h _gate_q_1;
  cp(-0.7853981633974483) _gate_q_2, _gate_q_0;
  cp(-1.5707963267948966) _gate_q_2, _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(4.912000000000001) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-2.4904199469278785) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-2.2696106256165454) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-3.8467300523993395) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_4 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_7 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(2.4560000000000004) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.2452099734639392) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1348053128082727) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.9233650261996698) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_8 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.2280000000000002) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.6226049867319696) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.5674026564041363) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.9616825130998349) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution_6 _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
gate flat_clock_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  h _gate_q_1;
  h _gate_q_0;
}
gate signs _gate_q_0, _gate_q_1 {
  rz(3.141592653589793) _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1 {
  ry(-0.886874403719971) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-5.386837198388673) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_11 _gate_q_0, _gate_q_1 {
  ry(-0.5954252372633422) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.5057539559939552) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1 {
  ry(-2.6450121491094905) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.8619138715911479) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate eigenbasis _gate_q_0, _gate_q_1 {
  signs _gate_q_0, _gate_q_1;
  multiplexed_ry_10 _gate_q_1, _gate_q_0;
  multiplexed_ry_11 _gate_q_0, _gate_q_1;
  multiplexed_ry_12 _gate_q_1, _gate_q_0;
}
qubit[1] flag;
qubit[3] clock;
qubit[2] index;
amplitudes index[0], index[1];
flat_clock clock[0], clock[1], clock[2];
eigen_evolution index[0], index[1], clock[0];
eigen_evolution_2 index[0], index[1], clock[1];
eigen_evolution_3 index[0], index[1], clock[2];
qft clock[0], clock[1], clock[2];
fitted_reciprocal clock[0], clock[1], clock[2], flag[0];
qft_dg clock[0], clock[1], clock[2];
eigen_evolution_4 index[0], index[1], clock[2];
eigen_evolution_5 index[0], index[1], clock[1];
eigen_evolution_6 index[0], index[1], clock[0];
flat_clock_dg clock[0], clock[1], clock[2];
eigenbasis index[0], index[1];
gphase(3.1415926535897922);
